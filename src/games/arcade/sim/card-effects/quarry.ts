// Whether a card's weapon has anything to fire at.

import { gap, nearest } from '@/engine/sim/vector';
import { isSwarmer } from '@/space/sim/flight-context';
import type { Raider } from '@/space/sim/state';
import type { TickContext } from '../state';

/** A weapon that does not aim fires while a raider is this near, which is about as far as the screen shows. */
const IN_FIGHT_METRES = 650;

export function isInFight({ flight: { state } }: TickContext): boolean {
  return state.raiders.some((raider) => gap(raider, state.player) < IN_FIGHT_METRES);
}

/** The raider nearest to the ship. A swarmer is chosen only if there is no other. Unlike `targetsAround`, it ignores a guard, as old runs need. */
export function quarryAmong({ flight: { state, rules } }: TickContext, raiders: readonly Raider[]): Raider | undefined {
  const squad = raiders.filter((raider) => !isSwarmer(rules, raider));
  return nearest(state.player, squad.length > 0 ? squad : raiders);
}
