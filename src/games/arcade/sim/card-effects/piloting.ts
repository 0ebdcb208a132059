// How the ship is being flown, for the cards that reward a way of flying.

import { hullOf, type SpawnContext } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';

/** Thrust above this means that the turbo is on. It is 1 at cruise. */
const TURBO_THRUST = 1.3;
/** Low enough that a ship keeps it through an ordinary turn. */
const AT_SPEED_SHARE = 0.75;

export function shareOfCruiseSpeed({ state: { player }, rules }: SpawnContext): number {
  return speedOf(player) / hullOf(rules, player).cruise;
}

export function isSteady(flight: SpawnContext): boolean {
  return shareOfCruiseSpeed(flight) < 0.5;
}

export function isAtSpeed(flight: SpawnContext): boolean {
  return shareOfCruiseSpeed(flight) >= AT_SPEED_SHARE;
}

export function isCruising(flight: SpawnContext): boolean {
  return shareOfCruiseSpeed(flight) > 0.95;
}

export function isTurboOn({ state: { player } }: SpawnContext): boolean {
  return player.thrust >= TURBO_THRUST;
}
