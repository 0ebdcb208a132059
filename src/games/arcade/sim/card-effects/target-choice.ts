// How the storm's and the ordnance's weapons choose among the raiders.

import { wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, sweep, vectorBetween, type Point } from '@/engine/sim/vector';
import { isSwarmer } from '@/space/sim/flight-context';
import { isAnchored } from '@/space/sim/body-kinds';
import type { FlightState, Raider } from '@/space/sim/state';
import type { TickContext } from '../state';
import { raidersWithin } from './card-effect';

/** In choosing a target, a swarmer or a guarded flagship counts as this much farther off. */
const HANDICAP_METRES = { swarmer: 1000, guarded: 500 };

/** Weapons keep to about what a phone shows round the ship, or the crowd would die before it was seen. */
export const REACH_METRES = { usual: 310, flagshipOrAimed: 420 };
/** A fight is on while a raider is this near. */
const FIGHT_METRES = 600;

export function isInReach({ player, kit }: FlightState, raider: Raider): boolean {
  const singledOut = raider.kind === 'flagship' || raider.id === kit.aimedId;
  return distance(player, raider) - raider.radius < REACH_METRES[singledOut ? 'flagshipOrAimed' : 'usual'];
}

export function isFightOn(context: TickContext): boolean {
  return raidersWithin(context, FIGHT_METRES).length > 0;
}

/** The raiders near a place that are also within the ship's reach. */
export function raidersAround({ flight: { state } }: TickContext, from: Point, metres: number): Raider[] {
  return state.raiders.filter(
    (raider) => raider.hull > 0 && distance(from, raider) - raider.radius < metres && isInReach(state, raider),
  );
}

/** The raiders in range, best target first: the nearest of the squads, and swarmers last. */
export function targetsAround(context: TickContext, from: Point, metres: number): Raider[] {
  const costOf = (raider: Raider): number =>
    distance(from, raider) +
    (isSwarmer(context.flight.rules, raider) ? HANDICAP_METRES.swarmer : 0) +
    (raider.guard > 0 ? HANDICAP_METRES.guarded : 0);
  return raidersAround(context, from, metres).toSorted((one, other) => costOf(one) - costOf(other));
}

/** The targets in range that no rock hides, for a shot that flies straight. */
export function targetsInSight(context: TickContext, { x, y }: Point, metres: number): Raider[] {
  const targets = targetsAround(context, { x, y }, metres);
  if (targets.length === 0) return targets;
  const muzzle = { x, y, radius: 0 };
  const cover = context.flight.grid.near(x, y, metres).filter(isAnchored);
  return targets.filter((target) => {
    const path = vectorBetween(muzzle, target);
    return cover.every((body) => sweep(muzzle, path, body) > 1);
  });
}

export function toughestAround(context: TickContext, from: Point, metres: number): Raider[] {
  return raidersAround(context, from, metres).toSorted(
    (one, other) => other.hull + other.shield - (one.hull + one.shield),
  );
}

/** The targets in range that lie within `halfAngle` of a direction from the ship. */
export function targetsToward(context: TickContext, direction: number, halfAngle: number, metres: number): Raider[] {
  const { player } = context.flight.state;
  return targetsAround(context, player, metres).filter(
    (raider) => Math.abs(wrapAngle(bearing(player, raider) - direction)) <= halfAngle,
  );
}

/** A target for each of `count` shots. With too few targets it goes round them again. */
export function sharedOut(targets: readonly Raider[], count: number): Raider[] {
  return Array.from({ length: count }, (_, index) => targets[index % targets.length] ?? []).flat();
}
