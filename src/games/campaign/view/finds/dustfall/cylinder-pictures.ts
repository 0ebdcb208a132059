// The three pictures that are pricked out in pins on the relic's cylinder. Figures are metres from its middle.

import { lerp, TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';

type Stroke = readonly Point[];

function strokeThrough(...figures: number[]): Stroke {
  return figures.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: figures[index + 1] ?? 0 }] : []));
}

/** An arc, between two shares of a turn. */
function arcOf(centre: Point, radius: number, from = 0, to = 1): Stroke {
  const steps = Math.max(5, Math.round((radius * (to - from)) / 3));
  return Array.from({ length: steps + 1 }, (_, step) => offset(centre, TURN * lerp(from, to, step / steps), radius));
}

/** Crumb faces right. */
function crumb(centre: Point, size: number, asleep: boolean): Stroke[] {
  const at = (x: number, y: number): Point => ({ x: centre.x + x * size, y: centre.y + y * size });
  const eye = at(0.3, 0.38);
  const body = [
    at(-0.9, 0.42),
    at(-1.3, 0.1),
    at(-1.62, 0.5),
    at(-1.5, 0),
    at(-1.62, -0.5),
    at(-1.3, -0.1),
    at(-0.9, -0.42),
  ];
  const face = asleep
    ? [arcOf(eye, size * 0.2, 0.55, 0.95), arcOf(at(0.62, 0.1), size * 0.5, 0.62, 0.88)]
    : [arcOf(eye, size * 0.24), arcOf(eye, size * 0.06), [at(0.99, 0.12), at(0.25, -0.2), at(0.88, -0.48)]];
  const outline = asleep
    ? [arcOf(centre, size, -0.43, 0.43)]
    : [arcOf(centre, size, 0.02, 0.43), arcOf(centre, size, 0.57, 0.92)];
  return [...outline, body, [at(-0.15, -0.35), at(-0.55, -0.62), at(-0.45, -0.2)], ...face];
}

const LAMP = [
  strokeThrough(90, -90, 90, 20),
  strokeThrough(66, -90, 114, -90),
  strokeThrough(78, 20, 102, 20, 112, 62, 90, 80, 68, 62, 78, 20),
  ...[0, 1, 2, 3].map((ray) => [44, 62].map((metres) => offset({ x: 90, y: 48 }, 1.6 + ray * 0.6, metres))),
];
const WEARY_ORIEL = [
  arcOf({ x: 108, y: -18 }, 12),
  strokeThrough(118, -28, 132, -52, 126, -80, 98, -58, 92, -92),
  strokeThrough(124, -38, 102, -54, 97, -24),
];
const MUSIC = [
  strokeThrough(72, -118, 72, -90, 112, -90, 112, -118, 72, -118),
  strokeThrough(112, -90, 126, -62),
  ...[
    { x: 124, y: -24 },
    { x: 128, y: 36 },
    { x: 92, y: 92 },
  ].flatMap(({ x, y }) => [arcOf({ x, y }, 6), strokeThrough(x + 6, y, x + 6, y + 28, x + 18, y + 20)]),
];

export const CYLINDER_PICTURES: readonly (readonly Stroke[])[] = [
  [...crumb({ x: -35, y: -20 }, 58, false), ...LAMP],
  [...crumb({ x: -18, y: 20 }, 86, false), ...WEARY_ORIEL],
  [...crumb({ x: -4, y: 4 }, 96, true), ...MUSIC],
];
