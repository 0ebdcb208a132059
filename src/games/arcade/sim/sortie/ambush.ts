// An ambush: a short assault of elites on the way into a world, with a card for its prize.

import { pickDistinct } from '@/engine/sim/dice';
import { rulesetOf } from '../../content/rulesets';
import { availableCards, topRankOf } from '../card-pool';
import { rankOf } from '../held-cards';
import { diceFor, type ArcadeState, type QueuedSquad, type TickContext } from '../state';
import { givePrize } from './rewards';
import type { Prize } from './state';

/** Turns the last squads of an assault into an ambush's, if the run is in one. Their elites are shared out evenly. */
export function withAmbush(run: ArcadeState, assault: QueuedSquad[]): QueuedSquad[] {
  const { sortie: plan, elitePool } = rulesetOf(run);
  const ambush = run.sortie?.ambush;
  if (!plan || !ambush) return assault;
  const dice = diceFor(run, 'ways');
  const squads = assault.slice(-plan.ambush.squads);
  return squads.map((squad, index) => ({
    ...squad,
    tricks: pickDistinct(dice, elitePool, Math.floor((ambush.elites + index) / squads.length)),
  }));
}

/** A hand in the fight may have raised or banished the promised card. Then another takes its place, a held one by choice. */
function prizeDue(run: ArcadeState, promised: Prize): Prize | undefined {
  const available = availableCards(run);
  if (available.includes(promised.card) && rankOf(run, promised.card) < promised.rank) return promised;
  const card = available.find((one) => run.cards.includes(one)) ?? available[0];
  return card && { card, rank: topRankOf(run, card) };
}

/** Ends the ambush that the run is in, and returns whether there was one. It does not count against the world's grade. */
export function finishAmbush(context: TickContext): boolean {
  const { run, events } = context;
  if (!run.sortie?.ambush) return false;
  const prize = prizeDue(run, run.sortie.ambush.prize);
  run.sortie.ambush = null;
  Object.assign(run.tally, { ticks: 0, damageTaken: 0 });
  if (prize) {
    givePrize(context, prize);
    events.push({ type: 'ambushBroken', card: prize.card });
  }
  return true;
}
