// Rafts of the dying sun's crust: plates of slag, with lava in the cracks between them. Lengths are in metres.

import { createNoise2D } from 'simplex-noise';
import { cellNoise } from '@/engine/render/far-view';
import { evenly, polygon, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { cross, difference, dot, meanDirection, scaled, vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll } from '@/engine/sim/dice';
import { clamp, TURN } from '@/engine/sim/maths';

const RAFT_RADIUS = 400;
const SHORE_RADIUS = 455;
const GOLDEN_ANGLE = 2.39996;
const PLATE_HEIGHT = 8;
/** The longest straight run of a crack. */
const EDGE_METRES = 85;
const SLAG: Colour = [0.13, 0.15, 0.18];
const SCORCHED: Colour = [0.12, 0.035, 0.03];

/** The colour of lava, from cold at 0 to its hottest at 1. It stays dimmer than a raider. */
export function lavaAt(heat: number): Colour {
  const share = clamp(heat, 0, 1);
  return [0.07 + 0.66 * share, 0.018 + 0.27 * share ** 2.2, 0.016 + 0.03 * share];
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

/** A ragged cone of radius and height 1, with a ring of lava round a dark plug. A full mouth would look like a ball. */
function buildVent(sides: number, mouth: number): TriangleMesh {
  const ring = (radius: number, height: number): Vertex[] =>
    polygon(radius, sides).map(([x, y], side) => {
      const ragged = 0.88 + 0.24 * cellNoise(side, sides, 0);
      return [x * ragged, y * ragged, height];
    });
  const flank: Coat = { finish: 'rough', colour: ([, , z]) => mixColours(dimColour(SLAG, 0.5), [0.3, 0.22, 0.22], z) };
  const throat: Coat = { finish: 'glowing', colour: ([, , z]) => lavaAt(z === 1 ? 0.25 : z > 0.85 ? 0.85 : 0) };
  const lip = ring(mouth, 1);
  return surface([ring(1, 0), ring(mouth * 0.75 + 0.3, 0.4), lip], flank, { closed: true }).add(
    surface([lip, ring(mouth * 0.8, 0.88), ring(0, 0.8)], throat, { closed: true }),
  );
}

function buildChimneys(): TriangleMesh {
  const [mesh, chimney] = [new TriangleMesh(), buildVent(5, 0.5)];
  polygon(32, 3).forEach(([x, y], index) =>
    mesh.add(chimney, { at: [x, y, PLATE_HEIGHT], scale: [32 - index * 5, 32 - index * 5, 170 - index * 45] }),
  );
  return mesh;
}

/** A crack that runs from a plate's brink toward its peak, along the ridge between two of its faces. */
function addFissure(mesh: TriangleMesh, brink: Vertex, peak: Vertex, heat: number): void {
  const side = meanDirection(cross([0, 0, 1], difference(peak, brink)));
  const at = (share: number, aside: number): Vertex =>
    vectorSum(between(brink, peak, share), scaled(side, aside), [0, 0, 4]);
  const coat: Coat = { finish: 'glowing', colour: lavaAt(heat * 0.62) };
  mesh.addTriangle([at(-0.06, 2.6), at(-0.06, -2.6), at(0.42, 6)], coat);
  mesh.addTriangle([at(0.3, 7), at(0.3, 3), at(0.85, -7)], coat, 0.75);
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
  // The sites wind outward like a sunflower's seeds, closest where the raft is hottest. The last only give it a shore.
  const sites = evenly(plates + 18, (_, index): Vertex => {
    const [angle, away] = [index * GOLDEN_ANGLE, RAFT_RADIUS * (index / plates) ** 0.62];
    return [away * Math.cos(angle) + roll(dice, -44, 44), away * Math.sin(angle) + roll(dice, -44, 44), 0];
  });
  const heatAt = ([x, y]: Vertex): number =>
    0.98 + 0.34 * noise(x / 260, y / 260) - 0.36 * (Math.hypot(x, y) / RAFT_RADIUS) ** 2;
  // Neighbours share their edges, so a warp that depends on place alone keeps them together.
  const warped = ([x, y]: Vertex): Vertex => [
    x + 12 * noise(x / 60, y / 60 + 9),
    y + 12 * noise(x / 60 + 9, y / 60),
    0,
  ];
  const lava: Coat = { finish: 'glowing', colour: (corner) => lavaAt(heatAt(corner) * (corner[2] > 0 ? 0.25 : 1)) };
  const chimneys = buildChimneys();
  const mesh = new TriangleMesh();
  sites.slice(0, plates).forEach((site, index) => {
    const corners = cellAround(site, sites).map((corner) =>
      scaled(corner, Math.min(1, SHORE_RADIUS / Math.hypot(...corner))),
    );
    const middle = scaled(vectorSum(...corners), 1 / corners.length);
    const shore = corners
      .flatMap((corner, side) => {
        const next = corners[(side + 1) % corners.length] ?? corner;
        const steps = Math.ceil(Math.hypot(...difference(next, corner)) / EDGE_METRES);
        return evenly(steps, (share) => between(corner, next, share));
      })
      .map(warped);
    const brink = shore.map((point) => {
      const inward = scaled(meanDirection(difference(middle, point)), 3.5 + 9 * heatAt(point) ** 3);
      return vectorSum(point, inward, [0, 0, PLATE_HEIGHT + roll(dice, 0, 10)]);
    });
    const peak = vectorSum(middle, [roll(dice, -16, 16), roll(dice, -16, 16), PLATE_HEIGHT + roll(dice, 18, 44)]);
    const tone = dimColour(SLAG, roll(dice, 0.7, 1.35));
    const slag: Coat = {
      finish: 'rough',
      colour: (corner) =>
        corner === peak ? tone : mixColours(dimColour(tone, 0.7), SCORCHED, heatAt(corner) ** 2 * 0.8),
    };
    mesh.add(surface([shore, brink], lava, { closed: true }));
    mesh.add(surface([brink, brink.map(() => peak)], slag, { closed: true }));
    for (const point of brink) if (roll(dice) < 0.2) addFissure(mesh, point, peak, heatAt(point));
    if (vent && index === 0) mesh.add(buildVent(14, 0.5), { at: middle, scale: [104, 104, 90] });
    else if (index % chimneyEvery === chimneyEvery - 1) mesh.add(chimneys, { at: middle, heading: index });
  });
  return mesh;
}
