import { length } from '@/engine/sim/maths';
import { distance, minBy, ORIGIN, toward, type Circle, type Point } from '@/engine/sim/vector';
import type { FlightContext } from '../flight-context';
import { speedOf } from '../motion';
import type { Body, Ship } from '../state';

const LOOK_AHEAD_SECONDS = 0.7;
const MIN_LOOK_AHEAD_METRES = 40;
const CLEARANCE_METRES = 12;
const ZONE_SIGHT_METRES = 500;
const MAX_CLUSTER = 6;

const TURN_SIGNS = [1, -1] as const;
type TurnSign = (typeof TURN_SIGNS)[number];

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

/** A vector of length `push` that passes an obstacle, anticlockwise of it on side 1. */
function tangentTo(ship: Circle, obstacle: Circle, side: TurnSign, push: number): Point {
  const to = toward(ship, obstacle, push);
  const sine = Math.min(1, (obstacle.radius + ship.radius + CLEARANCE_METRES) / distance(ship, obstacle));
  const cosine = Math.sqrt(1 - sine * sine);
  return { x: to.x * cosine - to.y * sine * side, y: to.y * cosine + to.x * sine * side };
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
  return tangentTo(ship, first, to.y * way.x - to.x * way.y > 0 ? -1 : 1, push);
}

/** Turns a course to one side, past one obstacle after another, until it is clear. Undefined if it never is. */
function clearWayOn(
  side: TurnSign,
  ship: Circle,
  way: Point,
  blocker: (way: Point) => Circle | undefined,
): Point | undefined {
  for (let turns = 0; turns <= MAX_CLUSTER; turns++) {
    const first = blocker(way);
    if (!first) return way;
    way = tangentTo(ship, first, side, 1);
  }
  return undefined;
}

/** Like `avoidObstacles`, but goes round obstacles that stand too close to pass between, in whose gap that would stall. */
export function avoidClusters(ship: Circle, wanted: Point, obstacles: readonly Circle[], metres: number): Point {
  const alone = avoidObstacles(ship, wanted, obstacles, metres);
  if (alone === wanted) return wanted;
  const way = toward(ORIGIN, wanted);
  // A tangent grazes its own obstacle's clearance, so the way is tried with a slimmer ship.
  const slim = { x: ship.x, y: ship.y, radius: ship.radius - CLEARANCE_METRES / 2 };
  const blocker = (tried: Point): Circle | undefined => firstInWay(slim, tried, obstacles, metres);
  if (!blocker(toward(ORIGIN, alone))) return alone;
  const ways = TURN_SIGNS.flatMap((side) => clearWayOn(side, ship, way, blocker) ?? []);
  const best = minBy(ways, ({ x, y }) => -(x * way.x + y * way.y));
  return best ? toward(ORIGIN, best, length(wanted.x, wanted.y)) : alone;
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
