// A flagship's core: armoured until the player slips through the gap in a ring, and then bare for a while.

import { seconds } from '../../core/time';
import { raiderHull, type Flight } from '../flight';
import type { FlightState, Raider } from '../state';

export function flagshipOf({ duel, raiders }: FlightState): Raider | undefined {
  return duel ? raiders.find((raider) => raider.id === duel.flagshipId) : undefined;
}

export function openCore({ state, rules, events }: Flight): void {
  const flagship = flagshipOf(state);
  if (!flagship || !state.duel || flagship.fuse) return;
  state.duel.openTicks = seconds(raiderHull(rules, flagship.model).phases?.[state.duel.phase]?.openSeconds ?? 0);
  events.push({ type: 'opened', x: state.player.x, y: state.player.y });
}
