// Chooses the raider that a card's weapon aims at.

import { wrapAngle } from '@/engine/sim/maths';
import { bearing, gap, nearest } from '@/engine/sim/vector';
import { isSwarmer } from '@/space/sim/flight-context';
import type { Arc, Raider } from '@/space/sim/state';
import type { TickContext } from '../state';
import { raidersWithin } from './card-effect';

/** A weapon that does not aim fires while a raider is this near, which is about as far as the screen shows. */
const IN_FIGHT_METRES = 650;

export function isInFight({ flight: { state } }: TickContext): boolean {
  return state.raiders.some((raider) => gap(raider, state.player) < IN_FIGHT_METRES);
}

/** The raider nearest to the ship. A swarmer is chosen only if there is no other. */
export function quarryAmong({ flight: { state, rules } }: TickContext, raiders: readonly Raider[]): Raider | undefined {
  const squad = raiders.filter((raider) => !isSwarmer(rules, raider));
  return nearest(state.player, squad.length > 0 ? squad : raiders);
}

/** The arc's direction is measured from the ship's nose. */
export function quarryInArc(context: TickContext, metres: number, { direction, halfAngle }: Arc): Raider | undefined {
  const { player } = context.flight.state;
  const inArc = raidersWithin(context, metres).filter(
    (raider) => Math.abs(wrapAngle(bearing(player, raider) - player.heading - direction)) < halfAngle,
  );
  return quarryAmong(context, inArc);
}
