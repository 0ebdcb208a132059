// What a black hole does besides pulling, when the rules have `gravity` on.

import { length, inverseLerp } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { distance, toward, type Point } from '@/engine/sim/vector';
import type { BlackHole } from './hazards';
import { speedOf } from './motion';
import type { HullStats } from './rules';
import type { PlayerKit, Raider, Shot } from './state';

/** Radians that a shot turns for each metre that it flies square across the strongest pull. */
const BEND_PER_METRE = 0.003;
const CLOSING_METRES = 380;
/** The boost lasts for the first half of `ticks`. The rest is a cooldown, so that an orbiting ship is not always boosted. */
export const SLING = { ticks: seconds(2.6), boost: 1.7, pull: 112 };

/** Turns a shot toward each hole without changing its speed. A hole's core destroys it. */
export function bendShot(holes: readonly BlackHole[], shot: Shot, metres: number): void {
  for (const hole of holes) {
    const away = distance(shot, hole);
    if (away >= hole.reach) continue;
    if (away < hole.radius) shot.metresLeft = 0;
    const speed = speedOf(shot);
    const pull = toward(shot, hole, speed * metres * BEND_PER_METRE * inverseLerp(away, hole.reach, hole.radius));
    const kept = speed / length(shot.vx + pull.x, shot.vy + pull.y);
    shot.vx = (shot.vx + pull.x) * kept;
    shot.vy = (shot.vy + pull.y) * kept;
  }
}

/** Whether a raider is near the player and flying at them. */
export function isClosingOnPlayer(raider: Raider, player: Point): boolean {
  const approach = raider.vx * (player.x - raider.x) + raider.vy * (player.y - raider.y);
  return approach > 0 && distance(raider, player) < CLOSING_METRES;
}

export function isSlung({ slingTicks }: PlayerKit): boolean {
  return slingTicks > SLING.ticks / 2;
}

/** A slung ship's hull: a faster cruise, with the same top speed under turbo. */
export function withSlingBoost(hull: HullStats, kit: PlayerKit): HullStats {
  if (!isSlung(kit)) return hull;
  const { boost } = SLING;
  return { ...hull, cruise: hull.cruise * boost, acceleration: hull.acceleration * boost, turbo: hull.turbo / boost };
}
