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

export function distance(a: Point, b: Point): number {
  return length(b.x - a.x, b.y - a.y);
}

/** From edge to edge; negative where they overlap. */
export function gap(a: Circle, b: Circle): number {
  return distance(a, b) - a.radius - b.radius;
}

export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function offset(from: Point, direction: number, metres: number): Point {
  return { x: from.x + cos(direction) * metres, y: from.y + sin(direction) * metres };
}

/** A vector of the given size from one point toward another. */
export function toward(from: Point, to: Point, size = 1): Point {
  const apart = distance(from, to);
  if (apart === 0) return { x: size, y: 0 };
  return { x: ((to.x - from.x) / apart) * size, y: ((to.y - from.y) / apart) * size };
}

export function nearest<T extends Point>(from: Point, things: readonly T[]): T | undefined {
  return leastBy(things, (thing) => distance(from, thing));
}

/** The first thing of lowest cost. An infinite cost rules a thing out. */
export function leastBy<T>(things: readonly T[], costOf: (thing: T) => number): T | undefined {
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

/** Inside a square, which is cheaper to test than a circle. */
export function isWithin(a: Point, b: Point, metres: number): boolean {
  return Math.abs(a.x - b.x) < metres && Math.abs(a.y - b.y) < metres;
}
