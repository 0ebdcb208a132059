// The line through a course, for a rival or a bot: cut toward the ring after next, allow for slide and drift, go round rocks.

import { clamp, cos, TURN, wrapAngle } from '@/engine/sim/maths';
import {
  bearing,
  distance,
  gap,
  inFrameOf,
  offset,
  ORIGIN,
  toward,
  type Circle,
  type Point,
} from '@/engine/sim/vector';
import type { HelmInput } from '../helm';
import type { TurboTank } from '../gadgets';
import { speedOf } from '../motion';
import type { Ring, RivalStyle } from '../race-state';
import type { HullStats } from '../rules';
import type { Ship } from '../state';
import { avoidObstacles } from './obstacle-avoidance';

/** A racer aims this share of a ring's radius off its middle, toward the next bend. That is still a clean pass. */
const CUT_SHARE = 0.25;
const RUN_UP_METRES = 110;
const LOOK_AHEAD = { minMetres: 70, seconds: 0.85 };
/** How hard a racer steers against a slide. */
const COUNTER_STEER = 1.6;
const SEPARATION = { metres: 26, lean: 0.2 };
const TURBO = { offCourse: 0.55, relight: 0.3, reserve: 0.03 };

/** What a pilot can see of a race. */
export interface RaceObservation {
  ship: Ship;
  hull: HullStats;
  next: Ring;
  after: Ring | undefined;
  solids: readonly Circle[];
  /** The other racers. */
  field: readonly Ship[];
  drift: Point;
  tank: TurboTank;
  burning: boolean;
}

function aimPoint({ ship, next, after }: RaceObservation, error: number): Point {
  const { along, across } = inFrameOf(next, ship);
  if (along > 0) {
    // The ship has gone past the ring, so it turns back for another run-up.
    const beside = offset(next, next.direction + TURN / 4, Math.sign(across) * next.radius * 0.5);
    return offset(beside, next.direction, -RUN_UP_METRES);
  }
  const bend = after ? clamp(inFrameOf(next, after).across / (2 * next.radius), -1, 1) : 0;
  const middle = offset(next, next.direction + TURN / 4, (bend * CUT_SHARE + error) * next.radius);
  const needsRunUp = Math.abs(across) > next.radius && along > -RUN_UP_METRES / 2;
  return offset(middle, next.direction, needsRunUp ? -RUN_UP_METRES / 2 : 10);
}

/** Edges away from a ship alongside, since rubbing at turbo costs both their hulls. */
function steerClearOfRacers({ ship, field }: RaceObservation, way: Point): Point {
  const neighbour = field.find((other) => other !== ship && gap(other, ship) < SEPARATION.metres);
  if (!neighbour) return way;
  const side = (ship.y - neighbour.y) * way.x - (ship.x - neighbour.x) * way.y < 0 ? -SEPARATION.lean : SEPARATION.lean;
  return toward(ORIGIN, { x: way.x - way.y * side, y: way.y + way.x * side });
}

/** The highest speed from which the ship can still take the bend at the next ring. */
function cornerSpeed({ ship, hull, next, after }: RaceObservation): number {
  if (!after) return Infinity;
  const bend = Math.abs(wrapAngle(bearing(next, after) - bearing(ship, next)));
  const through = Math.sqrt((hull.acceleration * distance(next, after)) / Math.max(0.05, bend));
  return Math.sqrt(through * through + 2 * hull.acceleration * distance(ship, next));
}

export function raceHelm(observation: RaceObservation, { throttle, daring }: RivalStyle, error: number): HelmInput {
  const { ship, hull, solids, drift, tank, burning } = observation;
  const speed = speedOf(ship);
  const aim = aimPoint(observation, error);
  const straight = toward(ship, aim);
  const look = Math.min(distance(ship, aim) + ship.radius, LOOK_AHEAD.minMetres + speed * LOOK_AHEAD.seconds);
  const way = steerClearOfRacers(observation, avoidObstacles(ship, straight, solids, look));
  // Only sideways motion is corrected.
  const sliding = (ship.vy + drift.y) * way.x - (ship.vx + drift.x) * way.y;
  const lean = clamp((-sliding * COUNTER_STEER) / Math.max(hull.cruise, speed), -1.6, 1.6);
  const stick = toward(ORIGIN, { x: way.x - way.y * lean, y: way.y + way.x * lean }, throttle);
  const coasting = toward(ORIGIN, { x: ship.vx, y: ship.vy });
  const clear = avoidObstacles(ship, coasting, solids, speed * 0.45) === coasting;
  const onCourse = coasting.x * way.x + coasting.y * way.y > cos(TURBO.offCourse);
  const fuelled = tank.turboFuel > (burning ? TURBO.reserve + (1 - daring) * 0.6 : TURBO.relight + (1 - daring) * 0.68);
  const turbo = fuelled && !tank.turboSpent && clear && onCourse && speed < cornerSpeed(observation);
  const brake = inFrameOf(observation.next, ship).along > 0 && !onCourse && speed > hull.cruise / 2;
  return { x: stick.x, y: stick.y, turbo, brake };
}
