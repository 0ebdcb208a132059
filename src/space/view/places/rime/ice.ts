// Rime's far scenery, in metres. It is long, thin and dim, so that it is never taken for the solid ice that drifts here.

import { around, paintedSurface, spike } from '@/engine/render/meshes/natural-shapes';
import { evenly } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll, type Dice } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';

export const DEEP_ICE: Colour = [0.03, 0.08, 0.24];
export const ICE: Colour = [0.2, 0.38, 0.64];
export const FROST: Colour = [0.44, 0.6, 0.8];

/** A ridged blade along x, pointed at both ends. */
function blade(length: number, half: number, coat: Coat): TriangleMesh {
  const ridge: Vertex = [length * 0.62, 0, half * 0.7];
  // oxfmt-ignore
  const outline: Vertex[] = [[0, 0, 0], [length * 0.7, -half, 0], [length, 0, 0], [length * 0.7, half, 0]];
  const mesh = new TriangleMesh();
  outline.forEach((corner, index) => mesh.addTriangle([corner, outline[(index + 1) % 4] ?? corner, ridge], coat));
  return mesh;
}

/** A six-armed crystal, 200 m in radius. Each arm has a pair of barbs of each of these lengths, from the middle out. */
export function frostStar(barbs: readonly number[], finish: 'glossy' | 'glowing' = 'glossy'): TriangleMesh {
  const paling = (length: number): Coat => ({
    finish,
    colour: ([x]) => dimColour(mixColours(ICE, FROST, x / length), finish === 'glowing' ? 0.8 : 1),
  });
  const arm = blade(200, 8, paling(200)).add(blade(62, 17, paling(50)), { at: [-4, 0, 3] });
  barbs.forEach((length, index) => {
    const barb = blade(length, 3 + length * 0.07, paling(length));
    const at: Vertex = [40 + (140 * (index + 0.3)) / barbs.length, 0, 0];
    for (const side of [-1, 1]) arm.add(barb, { at, heading: (side * TURN) / 6 });
  });
  const mesh = new TriangleMesh();
  for (let index = 0; index < 6; index++) mesh.add(arm, { heading: (index * TURN) / 6 });
  return mesh;
}

/** Needles that burst from one root, toward x. */
export function needles(dice: Dice, count: number, length: number): TriangleMesh {
  const mesh = new TriangleMesh();
  for (let index = 0; index < count; index++) {
    const off = (2 * index) / (count - 1) - 1;
    const reach = length * (1 - 0.55 * Math.abs(off)) * roll(dice, 0.6, 1.1);
    const foot: Vertex = [0, off * length * 0.16, 0];
    const tip = vectorSum(foot, around(off * 0.75 + roll(dice, -0.1, 0.1), reach, reach * roll(dice, 0.2, 0.6)));
    // oxfmt-ignore
    mesh.add(spike([[foot, mixColours(DEEP_ICE, ICE, 0.5)], [tip, dimColour(FROST, 1.4)]], reach * 0.1, { sides: 3 }));
  }
  return mesh;
}

/** A slab with a jagged edge and sheer blue sides. */
function floe(dice: Dice, radius: number): TriangleMesh {
  const edge = evenly(14, (share, index) => ({
    angle: share * TURN + roll(dice, -0.16, 0.16),
    reach: radius * roll(dice, 0.75, 1.1) * (index % 3 ? 1 : 0.62),
  }));
  const ring = (size: number, height: number, colour: Colour): [Vertex, Colour][] =>
    edge.map(({ angle, reach }) => [around(angle, reach * size, height), colour]);
  const top = mixColours(DEEP_ICE, ICE, 0.6);
  const rows = [
    ring(0.98, -60, DEEP_ICE),
    ring(1, -8, ICE),
    ring(0.95, 0, mixColours(ICE, FROST, 0.8)),
    ring(0.88, 2, top),
    ring(0, 12, DEEP_ICE),
  ];
  return paintedSurface(rows, 'rough', { closed: true });
}

/** A floe that is breaking up, with needles blown out along x. */
export function buildNeedleFloe(): TriangleMesh {
  const dice = createDice(6);
  return floe(dice, 230)
    .add(floe(dice, 200), { at: [-150, 150, -35], scale: [1.2, 0.7, 1], heading: 2 })
    .add(needles(dice, 13, 380), { at: [-30, 0, 0] })
    .add(needles(dice, 7, 230), { at: [-20, -120, 0], heading: -0.8 })
    .add(needles(dice, 7, 200), { at: [-170, 200, -35], heading: 0.6 })
    .add(needles(dice, 7, 150), { at: [-90, 10, 0], heading: 3 });
}
