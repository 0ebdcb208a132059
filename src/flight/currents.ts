// How fast currents and holes carry a thing, for the rules that carry it and the pilots who allow for it.

import { progress } from '../core/maths';
import { TICK_SECONDS } from '../core/time';
import { distance, toward, type Circle, type Point } from '../core/vector';
import type { Gyre, Hazards, Hole } from './hazards';

/** At the core's edge. Only a turbo gets away from there. */
const STRONGEST_PULL = 330;
/** Any pilot can fly out of a pull that is weaker than this. */
const SAFE_PULL = 70;

export type Waters = Pick<Hazards, 'holes' | 'gyres'>;

export function pullAt(hole: Hole, metres: number): number {
  const nearness = progress(metres, hole.reach, hole.radius);
  return STRONGEST_PULL * nearness * nearness;
}

/** The distance from a hole at which it pulls at a given speed. */
export function pullingDistance(hole: Hole, speed: number): number {
  return hole.reach - (hole.reach - hole.radius) * Math.sqrt(speed / STRONGEST_PULL);
}

export function flowAt(gyres: readonly Gyre[], at: Point): Point {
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

/** How fast a loose thing at a place is carried. */
export function driftAt({ gyres, holes }: Waters, at: Point): Point {
  const sum = flowAt(gyres, at);
  for (const hole of holes) {
    const metres = distance(at, hole);
    if (metres >= hole.reach) continue;
    const pull = toward(at, hole, Math.min(pullAt(hole, metres), metres / TICK_SECONDS));
    sum.x += pull.x;
    sum.y += pull.y;
  }
  return sum;
}

/** Whether a ship that appeared at a place could fly away from it. */
export function isClearOfWells(holes: readonly Hole[], at: Point): boolean {
  return holes.every((hole) => distance(hole, at) >= wellOf(hole).radius);
}

/** Where a hole's pull is too strong to fly by. */
export function wellOf(hole: Hole): Circle {
  return { x: hole.x, y: hole.y, radius: pullingDistance(hole, SAFE_PULL) };
}
