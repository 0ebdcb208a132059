// The velocities that whirlpools and black holes give, for the drift feature and for pilots that allow for it.

import { inverseLerp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, toward, type Circle, type Point } from '@/engine/sim/vector';
import type { Whirlpool, Hazards, BlackHole } from './hazards';

/** The pull at the edge of a hole's core. Only a turbo escapes it. */
const MAX_PULL_SPEED = 330;
/** Any pilot can fly out of a pull that is weaker than this. */
const SAFE_PULL_SPEED = 70;

export type DriftSources = Pick<Hazards, 'holes' | 'gyres'>;

export function pullSpeedAt(hole: BlackHole, metres: number): number {
  const nearness = inverseLerp(metres, hole.reach, hole.radius);
  return MAX_PULL_SPEED * nearness * nearness;
}

/** The distance from a hole at which it pulls at a given speed. */
export function distanceForPullSpeed(hole: BlackHole, speed: number): number {
  return hole.reach - (hole.reach - hole.radius) * Math.sqrt(speed / MAX_PULL_SPEED);
}

export function currentVelocityAt(gyres: readonly Whirlpool[], at: Point): Point {
  const flow = { x: 0, y: 0 };
  for (const gyre of gyres) {
    const across = (distance(gyre, at) - gyre.radius) / gyre.halfWidth;
    if (Math.abs(across) >= 1) continue;
    const out = toward(gyre, at, gyre.speed * (1 - across * across));
    flow.x -= out.y;
    flow.y += out.x;
  }
  return flow;
}

/** The velocity at which currents and holes together carry a loose thing at a place. */
export function driftVelocityAt({ gyres, holes }: DriftSources, at: Point): Point {
  const sum = currentVelocityAt(gyres, at);
  for (const hole of holes) {
    const metres = distance(at, hole);
    if (metres >= hole.reach) continue;
    const pull = toward(at, hole, Math.min(pullSpeedAt(hole, metres), metres / TICK_SECONDS));
    sum.x += pull.x;
    sum.y += pull.y;
  }
  return sum;
}

/** Whether a ship that appeared at a place could fly away from it. */
export function isClearOfGravityWells(holes: readonly BlackHole[], at: Point): boolean {
  return holes.every((hole) => distance(hole, at) >= gravityWellOf(hole).radius);
}

/** The circle in which a hole pulls harder than `SAFE_PULL_SPEED`. */
export function gravityWellOf(hole: BlackHole): Circle {
  return { x: hole.x, y: hole.y, radius: distanceForPullSpeed(hole, SAFE_PULL_SPEED) };
}
