// Rime's far scenery, in metres. It is broad or thin, and dim, so that it is never taken for the solid ice that drifts here.

import {
  around,
  fromEndToEnd,
  paintedSurface,
  ribbon,
  spike,
  type PaintedPoint,
} from '@/engine/render/meshes/natural-shapes';
import { evenly } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll, type Dice } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';

export const DEEP_ICE: Colour = [0.05, 0.11, 0.22];
export const ICE: Colour = [0.22, 0.38, 0.55];
export const FROST: Colour = [0.42, 0.58, 0.72];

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
    colour: ([x]) => dimColour(mixColours(ICE, FROST, x / length), finish === 'glowing' ? 0.8 : 1.05),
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

/** A hairline crack that wanders over a floe, from near its edge at `angle`. */
function crack(dice: Dice, angle: number, radius: number): TriangleMesh {
  const path = fromEndToEnd(5, (share): PaintedPoint => [
    vectorSum(
      around(angle, radius * (0.66 - share * 0.6), 8),
      around(angle + TURN / 4, share * 60 + roll(dice, -20, 20)),
    ),
    mixColours(dimColour(FROST, 1.3), ICE, share),
  ]);
  return ribbon(path, (share) => 5 * (1 - share));
}

/** A level sheet of ice, frosted at its broken edge and clear toward its middle. */
function floe(dice: Dice, radius: number): TriangleMesh {
  const edge = evenly(16, (share, index) => ({
    angle: share * TURN + roll(dice, -0.15, 0.15),
    reach: radius * roll(dice, 0.88, 1.08) * (index % 5 === 2 ? 0.72 : 1),
  }));
  const ring = (size: number, height: number, colour: Colour): PaintedPoint[] =>
    edge.map(({ angle, reach }) => [around(angle, reach * size, height), colour]);
  const rows = [
    ring(0.98, -70, DEEP_ICE),
    ring(1, 0, dimColour(FROST, 1.15)),
    ring(0.95, 1, ICE),
    ring(0.62, 2, mixColours(DEEP_ICE, ICE, 0.5)),
    ring(0, 2, mixColours(DEEP_ICE, ICE, 0.25)),
  ];
  const mesh = paintedSurface(rows, 'rough', { closed: true });
  for (const angle of [0.4, 2.3, 4.4]) mesh.add(crack(dice, angle + roll(dice, -0.4, 0.4), radius));
  return mesh;
}

/** A great floe and one that has calved from it, with one tuft of needles blown out along x. */
export function buildNeedleFloe(): TriangleMesh {
  const dice = createDice(6);
  return floe(dice, 340)
    .add(floe(dice, 190), { at: [-260, 370, -45], scale: [1.2, 0.7, 1], heading: 0.6 })
    .add(needles(dice, 7, 220), { at: [240, -40, 10] });
}
