import { length } from '@/engine/sim/maths';
import { distance, toward, type Circle, type Point } from '@/engine/sim/vector';
import type { FlightContext } from '../flight-context';
import { speedOf } from '../motion';
import type { Body, Ship } from '../state';

const LOOK_AHEAD_SECONDS = 0.7;
const MIN_LOOK_AHEAD_METRES = 40;
const CLEARANCE_METRES = 12;
const ZONE_SIGHT_METRES = 500;

function firstInWay(ship: Circle, way: Point, obstacles: readonly Circle[], metres: number): Circle | undefined {
  let first: Circle | undefined;
  let nearest = metres;
  for (const body of obstacles) {
    const along = (body.x - ship.x) * way.x + (body.y - ship.y) * way.y;
    const across = (body.y - ship.y) * way.x - (body.x - ship.x) * way.y;
    const inTheWay = along > 0 && Math.abs(across) < body.radius + ship.radius + CLEARANCE_METRES;
    if (!inTheWay || along - body.radius - ship.radius >= nearest) continue;
    first = body;
    nearest = along - body.radius - ship.radius;
  }
  return first;
}

/** Bends a wanted course to pass the first obstacle within `metres`. A clear course comes back as the same object. */
export function avoidObstacles(ship: Circle, wanted: Point, obstacles: readonly Circle[], metres: number): Point {
  const push = length(wanted.x, wanted.y);
  if (push === 0) return wanted;
  const way = { x: wanted.x / push, y: wanted.y / push };
  const first = firstInWay(ship, way, obstacles, metres);
  if (!first) return wanted;
  // Fly the tangent to the obstacle, on the side that the course already favours.
  const to = toward(ship, first, push);
  const side = to.y * way.x - to.x * way.y > 0 ? -1 : 1;
  const sine = Math.min(1, (first.radius + ship.radius + CLEARANCE_METRES) / distance(ship, first));
  const cosine = Math.sqrt(1 - sine * sine);
  return { x: to.x * cosine - to.y * sine * side, y: to.y * cosine + to.x * sine * side };
}

/** Goes round zones as if they were solid, and leaves at once any that the ship is in. */
export function avoidZones(ship: Circle, wanted: Point, zones: readonly Circle[], metres = ZONE_SIGHT_METRES): Point {
  const inside = zones.find((zone) => distance(ship, zone) < zone.radius);
  return inside ? toward(inside, ship) : avoidObstacles(ship, wanted, zones, metres);
}

/** The bodies near the way that a ship wants to go, as far as it looks ahead. */
export function bodiesAhead({ grid }: FlightContext, ship: Ship, wanted: Point): readonly Body[] {
  const push = length(wanted.x, wanted.y);
  if (push === 0) return [];
  const half = (MIN_LOOK_AHEAD_METRES + speedOf(ship) * LOOK_AHEAD_SECONDS) / 2;
  const x = ship.x + (wanted.x / push) * half;
  const y = ship.y + (wanted.y / push) * half;
  return grid.near(x, y, half + ship.radius, ship);
}

/** Swerves round the bodies that lie ahead. `quarry` is one that the ship means to touch. */
export function avoidBodies(flight: FlightContext, ship: Ship, wanted: Point, quarry?: Body): Point {
  const ahead = bodiesAhead(flight, ship, wanted);
  const obstacles = quarry && ahead.includes(quarry) ? ahead.filter((body) => body !== quarry) : ahead;
  return avoidObstacles(ship, wanted, obstacles, Infinity);
}
