// A course's line: a smooth curve through the points of its shape, at its length, about the middle of the world.

import { clamp, lerp, inverseLerp } from '@/engine/sim/maths';
import { bearing, distance, ORIGIN, type Point } from '@/engine/sim/vector';
import type { Course } from '../content/courses';

const STEPS_PER_SPAN = 16;

export interface Pose extends Point {
  direction: number;
}

export interface CentreLine {
  metres: number;
  loop: boolean;
  /** The pose a share of the way along. It wraps round on a loop, and stops at the ends of any other course. */
  at(share: number): Pose;
}

/** A Catmull-Rom spline, which passes through b and c. */
export function catmullRom([a = 0, b = 0, c = 0, d = 0]: readonly number[], t: number): number {
  return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
}

function sampleSpline(knots: readonly Point[], closed: boolean): Point[] {
  const spans = closed ? knots.length : knots.length - 1;
  return Array.from({ length: spans * STEPS_PER_SPAN + 1 }, (_, step) => {
    const span = Math.floor(step / STEPS_PER_SPAN);
    const four = [-1, 0, 1, 2].map(
      (by) => knots[closed ? (span + by + spans) % spans : clamp(span + by, 0, spans)] ?? ORIGIN,
    );
    const [x = 0, y = 0] = (['x', 'y'] as const).map((axis) =>
      catmullRom(
        four.map((knot) => knot[axis]),
        step / STEPS_PER_SPAN - span,
      ),
    );
    return { x, y };
  });
}

/** With `metres`, the line is scaled to that length and centred on the origin. Without, it stays where its knots are. */
export function centreLineThrough(knots: readonly Point[], loop: boolean, metres?: number): CentreLine {
  const points = sampleSpline(knots, loop);
  let whole = 0;
  const reached = points.map((point, index) => (whole += distance(points[index - 1] ?? point, point)));
  const [x = 0, y = 0] = (['x', 'y'] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    return metres === undefined ? 0 : (Math.min(...values) + Math.max(...values)) / 2;
  });
  const scale = metres === undefined ? 1 : metres / whole;
  return {
    metres: metres ?? whole,
    loop,
    at(share) {
      const wanted = whole * (loop ? share - Math.floor(share) : clamp(share, 0, 1));
      const index = Math.max(
        1,
        reached.findIndex((along) => along >= wanted),
      );
      const [from = ORIGIN, to = ORIGIN] = points.slice(index - 1, index + 1);
      const part = inverseLerp(wanted, reached[index - 1] ?? 0, reached[index] ?? whole);
      return {
        x: (lerp(from.x, to.x, part) - x) * scale,
        y: (lerp(from.y, to.y, part) - y) * scale,
        direction: bearing(from, to),
      };
    },
  };
}

export function centreLineOf({ shape, kind, metres }: Course): CentreLine {
  const knots = shape.split(',').map((pair) => {
    const [x = 0, y = 0] = pair.trim().split(' ').map(Number);
    return { x, y };
  });
  return centreLineThrough(knots, kind === 'loop', metres);
}
