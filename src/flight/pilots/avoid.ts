import { length } from '../../core/maths';
import { toward, type Point } from '../../core/vector';
import type { Flight } from '../flight';
import { speedOf } from '../motion';
import type { Body, Ship } from '../state';

const LOOK_AHEAD_SECONDS = 0.7;
const LEAST_LOOK_METRES = 40;
const BERTH_METRES = 12;

/** Bends a wanted course to pass the first body in its way. `quarry` is a body that the ship means to hit. */
export function avoid({ grid }: Flight, ship: Ship, wanted: Point, quarry?: Body): Point {
  const push = length(wanted.x, wanted.y);
  if (push === 0) return wanted;
  const [x, y] = [wanted.x / push, wanted.y / push];
  const half = (LEAST_LOOK_METRES + speedOf(ship) * LOOK_AHEAD_SECONDS) / 2;
  let first: Body | undefined;
  let nearest = Infinity;
  for (const body of grid.near(ship.x + x * half, ship.y + y * half, half + ship.radius, ship)) {
    const along = (body.x - ship.x) * x + (body.y - ship.y) * y;
    const across = (body.y - ship.y) * x - (body.x - ship.x) * y;
    const inTheWay = along > 0 && Math.abs(across) < body.radius + ship.radius + BERTH_METRES;
    if (!inTheWay || body === quarry || along - body.radius >= nearest) continue;
    first = body;
    nearest = along - body.radius;
  }
  if (!first) return wanted;

  // Fly the tangent to the body, on the side that the course already favours.
  const to = toward(ship, first, push);
  const side = to.y * x - to.x * y > 0 ? -1 : 1;
  const sine = Math.min(1, (first.radius + ship.radius + BERTH_METRES) / length(first.x - ship.x, first.y - ship.y));
  const cosine = Math.sqrt(1 - sine * sine);
  return { x: to.x * cosine - to.y * sine * side, y: to.y * cosine + to.x * sine * side };
}
