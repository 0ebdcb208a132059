// The things that grow on the reef. Each stands on the origin, and is measured in metres.

import { around, fromEndToEnd, paintedSurface, ribbon } from '@/engine/render/meshes/natural-shapes';
import { evenly } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { roll, type Dice } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';

export const SHADE: Colour = [0.03, 0.05, 0.13];
export const CORAL = {
  violet: [0.58, 0.44, 0.92],
  lilac: [0.76, 0.56, 0.72],
  blue: [0.3, 0.56, 0.82],
  kelp: [0.3, 0.62, 0.52],
  light: [0.22, 0.5, 0.74],
} as const satisfies Record<string, Colour>;

/** A stem that forks again and again, paler toward its tips, which may glow. It grows along x. */
export function seaFan(dice: Dice, forks: number, colour: Colour, lit = true): TriangleMesh {
  const mesh = new TriangleMesh();
  const colourAt = (level: number): Colour =>
    mixColours(SHADE, colour, level > forks && lit ? 0.7 : 0.25 + (0.7 * level) / (forks + 1));
  const grow = (foot: Vertex, heading: number, level: number): void => {
    const length = 62 * 0.84 ** level * roll(dice, 0.7, 1.25);
    const tip = vectorSum(foot, around(heading, length, length * 0.35));
    const [width, last] = [12 * 0.79 ** level, level === forks];
    // oxfmt-ignore
    mesh.add(ribbon([[foot, colourAt(level)], [tip, colourAt(level + 1)]], (share) => width * (1 - share * (last ? 1 : 0.21)), last && lit ? 'pulsing' : 'matt'));
    if (last) return;
    // A branch starts just short of its stem's end, which closes the joint.
    const joint = vectorSum(tip, around(heading, -width * 0.4));
    for (const side of [-1, 1]) grow(joint, heading + side * roll(dice, 0.6, 1.2) * 0.5 * 0.9 ** level, level + 1);
  };
  grow([0, 0, 0], 0, 0);
  return mesh;
}

/** A dish with a wavy, pale rim. */
export function tableCoral(dice: Dice, colour: Colour): TriangleMesh {
  const phase = roll(dice, 0, TURN);
  const rim = evenly(16, (share, index) => {
    const radius = 60 + 7 * Math.sin(share * TURN * 3 + phase) + 3 * Math.sin(share * TURN * 5);
    return { angle: share * TURN, radius, ridge: index % 2 };
  });
  return paintedSurface(
    [
      rim.map(({ angle, radius }) => [around(angle, radius, 20), colour]),
      rim.map(({ angle, radius, ridge }) => [around(angle, radius * 0.84, 19), dimColour(colour, 0.42 + ridge * 0.2)]),
      rim.map(() => [[0, 0, 0], SHADE]),
    ],
    'matt',
    { smooth: true, closed: true },
  );
}

/** A clump of open tubes, each with a dim light down its throat. */
export function tubeSponges(dice: Dice, count: number, colour: Colour): TriangleMesh {
  const ring = (radius: number, height: number, tint: Colour): [Vertex, Colour][] =>
    evenly(6, (share) => [around(share * TURN, radius, height), tint]);
  const skin = { smooth: true, closed: true };
  const tube = paintedSurface([ring(9, 0, SHADE), ring(20, 80, colour), ring(14, 84, colour)], 'matt', skin);
  tube.add(paintedSurface([ring(14, 84, dimColour(CORAL.light, 0.3)), ring(0, 80, CORAL.light)], 'pulsing', skin));
  const mesh = new TriangleMesh();
  for (let index = 0; index < count; index++)
    mesh.add(tube, { heading: index * 0.75 - 2, pitch: roll(dice, 0.4, 1), scale: roll(dice, 0.6, 1.2) });
  return mesh;
}

/** A long blade that streams along x. */
export function frond(dice: Dice, length: number, colour: Colour): TriangleMesh {
  const [phase, bend] = [roll(dice, 0, TURN), roll(dice, -0.2, 0.2)];
  const path = fromEndToEnd(14, (share): [Vertex, Colour] => [
    [share * length, share * (Math.sin(share * 9 + phase) * 0.07 + bend * share) * length, Math.sqrt(share) * 130],
    mixColours(SHADE, colour, 0.15 + share * 0.7 + 0.16 * Math.cos(share * 9 + phase)),
  ]);
  return ribbon(path, (share) => 15 * Math.sqrt(1 - share) * (0.25 + Math.sin(share * Math.PI)));
}

/** The lobed hill that a reef grows on. */
export function mound(dice: Dice, radius: number): TriangleMesh {
  const phase = roll(dice, 0, TURN);
  const rows = fromEndToEnd(2, (rise) =>
    evenly(22, (share): [Vertex, Colour] => {
      const lobe = 0.14 * Math.sin(share * TURN * 3 + phase) + 0.09 * Math.sin(share * TURN * 5 + rise * 4);
      const at = around(share * TURN, radius * (1 + lobe) * (1 - rise ** 1.5), (rise - 1) * radius * 0.5);
      return [at, mixColours(SHADE, CORAL.blue, rise * 0.4 + lobe * 0.6 + 0.05)];
    }),
  );
  return paintedSurface(rows, 'rough', { smooth: true, closed: true });
}
