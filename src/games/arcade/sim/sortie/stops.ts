// A Sortie's start, coming to a stop, and the orders that are given there.

import { ifAffordable, type ShopRefusal } from '@/space/sim/shop';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { rulesetOf } from '../../content/rulesets';
import { refitShip } from '../flight-setup';
import type { ArcadeOrder, ArcadeState, RunStage, TickContext } from '../state';
import { enterWorld } from '../world-travel';
import { legsAhead } from './chart';
import { dealTerms } from './offers';
import { givePrize, raiseGuns } from './rewards';
import type { SortieState, StopOffer } from './state';

/** Opens a new Sortie on its chart, with its head start. Any other run is left as it is. */
export function beginSortie(run: ArcadeState): void {
  const plan = rulesetOf(run).sortie;
  if (!plan) return;
  const { to } = rowAt(legsAhead(run), 1, 'leg');
  Object.assign(run, { stage: 'route', ways: [to], endless: false });
  enterWorld(run, to);
  raiseGuns(run, plan.headStart.gunTier - 1);
}

/** Comes to the stop on the leg to the world just entered. Returns the next stage, which is a lull if there is none. */
export function comeToStop(run: ArcadeState): RunStage {
  const { sortie } = run;
  const plan = rulesetOf(run).sortie;
  const leg = plan && legsAhead(run).find(({ to }) => to === run.world);
  if (!sortie || !plan || !leg) return 'lull';
  // The dice follow the step, and the step the stage.
  const terms = dealTerms({ ...run, stage: 'stop' }, plan, leg.stop);
  const offers = terms.map((one) => ({ ...one, id: sortie.offersMade++, taken: false }));
  sortie.dare = null;
  sortie.stop = offers.length > 0 ? { name: leg.stop, offers } : null;
  return sortie.stop ? 'stop' : 'lull';
}

export function whyCannotAccept(
  run: ArcadeState,
  { price = 0, taken }: StopOffer,
): ShopRefusal | { id: 'sold' } | null {
  if (taken) return { id: 'sold' };
  const quote = ifAffordable<object, never>({ price }, run.flight.kit);
  return 'refusal' in quote ? quote.refusal : null;
}

function accept(context: TickContext, sortie: SortieState, offer: StopOffer): void {
  const { run } = context;
  const { prizes = [], rerolls = 0, gunTiers = 0, price = 0, vow, forfeit, dare, elites } = offer;
  offer.taken = true;
  run.flight.kit.salvage -= price;
  run.cards = run.cards.filter((card) => card !== forfeit);
  if (run.bar) run.bar.rerolls += rerolls;
  if (vow) sortie.vows.push(vow);
  if (dare) sortie.dare = dare;
  if (gunTiers > 0) raiseGuns(run, gunTiers);
  for (const prize of prizes) {
    if (elites) sortie.ambush = { prize, elites };
    else givePrize(context, prize);
  }
  refitShip(run);
}

/** Returns whether the stop is over. One offer ends it, but at a trader's, which is left when the player is done. */
function isStopOver(context: TickContext, sortie: SortieState, order: ArcadeOrder | null): boolean {
  const { run, events } = context;
  const { stop } = sortie;
  if (!stop || (order?.type === 'leave' && order.stage === 'stop')) return true;
  const offer = order?.type === 'accept' && stop.offers.find(({ id }) => id === order.offer);
  if (!offer) return false;
  const refusal = whyCannotAccept(run, offer);
  if (!refusal) accept(context, sortie, offer);
  events.push(refusal ? { type: 'refused', refusal } : { type: 'accepted', stop: stop.name });
  return !refusal && stop.name !== 'trader';
}

export function obeyStopOrder(context: TickContext, order: ArcadeOrder | null): RunStage {
  const { sortie } = context.run;
  if (sortie && !isStopOver(context, sortie, order)) return 'stop';
  if (sortie) sortie.stop = null;
  return 'lull';
}
