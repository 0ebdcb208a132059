import { atan2, cos, length, sin } from './maths';

/** Metres, with y pointing up the screen. Angles run anticlockwise from +x. */
export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  radius: number;
}

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

/** About the golden angle: no two of a series of directions this far apart line up. */
export const SPIRAL_RADIANS = 2.4;

export function distance(a: Point, b: Point): number {
  return length(b.x - a.x, b.y - a.y);
}

/** The distance from edge to edge; negative where the circles overlap. */
export function gap(a: Circle, b: Circle): number {
  return distance(a, b) - a.radius - b.radius;
}

export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function offset(from: Point, direction: number, metres: number): Point {
  return { x: from.x + cos(direction) * metres, y: from.y + sin(direction) * metres };
}

/** The vector from one point to another. */
export function vectorBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** A vector of the given size from one point toward another. */
export function toward(from: Point, to: Point, size = 1): Point {
  const apart = distance(from, to);
  if (apart === 0) return { x: size, y: 0 };
  return { x: ((to.x - from.x) / apart) * size, y: ((to.y - from.y) / apart) * size };
}

/** One of a series of places round a centre, for a search outward from it. */
export function spiral(centre: Point, step: number, metres: number): Point {
  return offset(centre, step * SPIRAL_RADIANS, metres);
}

/** The point, moved toward the origin if it is farther out than `radius`. */
export function clampToRadius(point: Point, radius: number): Point {
  return toward(ORIGIN, point, Math.min(radius, distance(ORIGIN, point)));
}

/** The point in whole numbers. Adding zero turns -0 into 0, as a save would. */
export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

/** How far a point is ahead of something that faces a direction, and how far to its left. */
export function inFrameOf(frame: Point & { direction: number }, at: Point): { along: number; across: number } {
  const way = offset(ORIGIN, frame.direction, 1);
  const x = at.x - frame.x;
  const y = at.y - frame.y;
  return { along: x * way.x + y * way.y, across: y * way.x - x * way.y };
}

export function nearest<T extends Point>(from: Point, things: readonly T[]): T | undefined {
  return minBy(things, (thing) => distance(from, thing));
}

/** The first thing of lowest cost. An infinite cost rules a thing out. */
export function minBy<T>(things: readonly T[], costOf: (thing: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const thing of things) {
    const cost = costOf(thing);
    if (cost < lowest) {
      best = thing;
      lowest = cost;
    }
  }
  return best;
}

/** The share of `path` that a moving circle travels before it touches another; Infinity if it never does. */
export function sweep(mover: Circle, path: Point, target: Circle): number {
  const x = mover.x - target.x;
  const y = mover.y - target.y;
  const reach = mover.radius + target.radius;
  const outside = x * x + y * y - reach * reach;
  if (outside <= 0) return 0;
  const closing = -(x * path.x + y * path.y);
  if (closing <= 0) return Infinity;
  const squared = path.x * path.x + path.y * path.y;
  const discriminant = closing * closing - squared * outside;
  if (discriminant < 0) return Infinity;
  const share = (closing - Math.sqrt(discriminant)) / squared;
  return share <= 1 ? share : Infinity;
}

/** Whether two points are within `metres` on both axes, which is cheaper to test than a circle. */
export function isWithin(a: Point, b: Point, metres: number): boolean {
  return Math.abs(a.x - b.x) < metres && Math.abs(a.y - b.y) < metres;
}
