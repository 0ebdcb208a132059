// Building blocks for raider behaviours. The quarry is the ship that a raider is attacking.

import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { FlightContext } from '../flight-context';
import { interceptPoint } from '../motion';
import type { RaiderHull } from '../rules';
import { fireGun } from '../shots';
import { beginMove, type Raider, type Ship } from '../state';

/** A raider opens fire only this near, which keeps it on a phone's screen. */
export const FIRING_METRES = 240;
/** A raider's gun glows for this long before its first shot. */
export const WIND_UP_TICKS = seconds(0.4);
/** Just enough stick to bring the nose round. */
export const TURN_ONLY_THROTTLE = 0.15;
const BURST_GAP_TICKS = seconds(0.16);

export interface BehaviourContext {
  flight: FlightContext;
  raider: Raider;
  hull: RaiderHull;
  quarry: Ship;
}

/** Where a raider wants to go. A committed course is flown as it is, whatever is in the way. */
export interface DesiredCourse extends Point {
  committed?: 'still' | 'dash';
}

/** Returns a raider's course for this tick, and may fire its gun. */
export type RaiderBehaviour = (context: BehaviourContext) => DesiredCourse;

/** The course after a ram: away, which gives the quarry a moment and the raider a run-up. */
export function peelAway({ raider, quarry }: BehaviourContext): Point {
  return offset(ORIGIN, bearing(quarry, raider) + raider.flank * 0.7, 1);
}

/** Winds up, fires `shots` times and reloads. A quarry that gets out of range breaks off the attack. */
export function updateBurstFire({ flight, raider, hull: { gun }, quarry }: BehaviourContext, shots: number): void {
  if (!gun) return;
  const inRange = distance(raider, quarry) <= FIRING_METRES;
  if (raider.move !== 'attack') {
    if (inRange && raider.reloadTicks <= 0) beginMove(raider, 'attack');
    return;
  }
  if (raider.moveTicks < WIND_UP_TICKS || raider.reloadTicks > 0) return;
  if (inRange) {
    const direction = bearing(raider, interceptPoint(raider, gun.speed, quarry));
    fireGun(flight, raider, gun, { ...offset(raider, direction, raider.radius), direction, targetId: quarry.id });
    raider.reloadTicks = BURST_GAP_TICKS;
  }
  if (inRange && raider.moveTicks < WIND_UP_TICKS + BURST_GAP_TICKS * (shots - 1)) return;
  if (inRange) raider.reloadTicks = seconds(gun.reloadSeconds);
  beginMove(raider, 'approach');
}

/** A course that circles the quarry at a distance. */
export function orbitQuarry({ raider, quarry }: BehaviourContext, metres: number): Point {
  return offset(ORIGIN, bearing(raider, offset(quarry, bearing(quarry, raider) + raider.flank * 0.4, metres)), 1);
}
