// Rafts of the dying sun's crust: plates of slag, with lava in the cracks between them. Lengths are in metres.

import { createNoise2D } from 'simplex-noise';
import { evenly, lathe, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { difference, dot, meanDirection, scaled, vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll } from '@/engine/sim/dice';
import { clamp, TURN } from '@/engine/sim/maths';

const RAFT_RADIUS = 400;
const GOLDEN_ANGLE = 2.39996;
const PLATE_HEIGHT = 12;
const SLAG: Colour = [0.15, 0.125, 0.135];
const SCORCHED: Colour = [0.13, 0.05, 0.04];

/** The colour of lava, from cold at 0 to its hottest at 1. It stays dimmer than a raider. */
export function lavaAt(heat: number): Colour {
  const share = clamp(heat, 0, 1);
  return [0.07 + 0.63 * share, 0.018 + 0.27 * share ** 2.2, 0.016 + 0.03 * share];
}

const between = (a: Vertex, b: Vertex, share: number): Vertex => vectorSum(a, scaled(difference(b, a), share));

/** The anticlockwise outline of the ground that is nearer to one site than to any other: its Voronoi cell. */
function cellAround(site: Vertex, sites: readonly Vertex[]): Vertex[] {
  let outline = evenly(4, (share): Vertex => [2000 * Math.cos(share * TURN), 2000 * Math.sin(share * TURN), 0]);
  for (const other of sites.filter((each) => each !== site)) {
    const beyond = (point: Vertex): number =>
      dot(difference(point, between(site, other, 0.5)), difference(other, site));
    outline = outline.flatMap((corner, index, corners) => {
      const next = corners[(index + 1) % corners.length] ?? corner;
      const [here, there] = [beyond(corner), beyond(next)];
      return [
        ...(here <= 0 ? [corner] : []),
        ...(here * there < 0 ? [between(corner, next, here / (here - there))] : []),
      ];
    });
  }
  return outline;
}

/** A cone of radius and height 1, with lava in its throat. */
function buildVent(sides: number, mouth: number): TriangleMesh {
  const flank: Coat = { finish: 'rough', colour: ([, , z]) => mixColours(dimColour(SLAG, 0.6), [0.27, 0.17, 0.15], z) };
  const throat: Coat = { finish: 'pulsing', colour: ([, , z]) => lavaAt(z < 1 ? 1.2 : 0.35) };
  // oxfmt-ignore
  return lathe([[1, 0], [mouth * 0.75 + 0.3, 0.4], [mouth, 1]], sides, flank).add(lathe([[mouth, 1], [0, 0.9]], sides, throat));
}

interface RaftPlan {
  seed: number;
  plates: number;
  /** Every so many plates, one bears chimneys. */
  chimneyEvery: number;
  /** Whether its middle plate has a great vent. */
  vent?: boolean;
}

export function buildRaft({ seed, plates, chimneyEvery, vent = false }: RaftPlan): TriangleMesh {
  const dice = createDice(seed);
  const noise = createNoise2D(() => roll(dice));
  const spacing = RAFT_RADIUS / Math.sqrt(plates);
  // The sites wind outward like a sunflower's seeds. Those past the last plate only give the raft its shore.
  const sites = evenly(plates + 22, (_, index): Vertex => {
    const [angle, away] = [index * GOLDEN_ANGLE, spacing * Math.sqrt(index)];
    const stray = (): number => roll(dice, -0.62, 0.62) * spacing;
    return [away * Math.cos(angle) + stray(), away * Math.sin(angle) + stray(), 0];
  });
  const heatAt = ([x, y]: Vertex): number =>
    0.86 + 0.36 * noise(x / 260, y / 260) - 0.4 * (Math.hypot(x, y) / RAFT_RADIUS) ** 2;
  // Neighbours share their edges, so a warp that depends on place alone keeps them together.
  const warped = ([x, y]: Vertex): Vertex => [
    x + 13 * noise(x / 60, y / 60 + 9),
    y + 13 * noise(x / 60 + 9, y / 60),
    0,
  ];
  const lava: Coat = { finish: 'glowing', colour: (corner) => lavaAt(heatAt(corner) * (corner[2] > 0 ? 0.2 : 1)) };
  const mesh = new TriangleMesh();
  sites.slice(0, plates).forEach((site, index) => {
    const corners = cellAround(site, sites);
    const middle = scaled(vectorSum(...corners), 1 / corners.length);
    const shore = corners
      .flatMap((corner, side) => {
        const next = corners[(side + 1) % corners.length] ?? corner;
        const steps = Math.ceil(Math.hypot(...difference(next, corner)) / (spacing * 0.85));
        return evenly(steps, (share) => between(corner, next, share));
      })
      .map(warped);
    const brink = shore.map((point) =>
      vectorSum(point, scaled(meanDirection(difference(middle, point)), 4 + 13 * heatAt(point) ** 2), [
        0,
        0,
        PLATE_HEIGHT,
      ]),
    );
    const peak = vectorSum(middle, [0, 0, PLATE_HEIGHT + roll(dice, 6, 26)]);
    const tone = dimColour(SLAG, roll(dice, 0.75, 1.3));
    const slag: Coat = {
      finish: 'rough',
      colour: (corner) => (corner === peak ? tone : mixColours(tone, SCORCHED, heatAt(corner))),
    };
    mesh
      .add(surface([shore, brink], lava, { closed: true }))
      .add(surface([brink, brink.map(() => peak)], slag, { closed: true }));
    if (vent && index === 0) mesh.add(buildVent(11, 0.36), { at: middle, scale: [84, 84, 90] });
    else if (index % chimneyEvery === 2)
      evenly(3, (share) => {
        const at = vectorSum(middle, [
          24 * Math.cos(share * TURN + index),
          24 * Math.sin(share * TURN + index),
          PLATE_HEIGHT,
        ]);
        return mesh.add(buildVent(5, 0.45), { at, scale: [21 - share * 8, 21 - share * 8, 140 - share * 110] });
      });
  });
  return mesh;
}
