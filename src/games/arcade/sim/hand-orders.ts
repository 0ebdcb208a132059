// What the player can do with a hand: take a card, reroll it, banish a card from the run, or skip it for salvage.

import type { CardName } from '../content/cards';
import { rulesetOf } from '../content/rulesets';
import { applyTakenEffect } from './card-effects';
import { dealHand, shuffledCards } from './dealing';
import { refitShip } from './flight-setup';
import { rankOf } from './held-cards';
import { barSizeOf } from './salvage-bar';
import type { ArcadeOrder, ArcadeState, TickContext } from './state';

export function takeCard(context: TickContext, card: CardName): void {
  const { run, events } = context;
  run.cards.push(card);
  events.push({ type: 'card', card, rank: rankOf(run, card) });
  applyTakenEffect(context, card);
  refitShip(run);
}

export function skipSalvageOf(run: ArcadeState): number {
  const { bar } = rulesetOf(run).hands;
  return bar ? Math.round(barSizeOf(run) * bar.skipShare) : 0;
}

/** Deals again, without the cards just seen unless there are too few others. */
function reroll(run: ArcadeState): void {
  const fresh = dealHand({ ...run, withheld: [...run.withheld, ...run.hand] });
  run.hand = [...fresh, ...run.hand].slice(0, run.hand.length);
}

/** Another card takes the banished one's place, if there is one. */
function banish(run: ArcadeState, card: CardName): void {
  run.withheld.push(card);
  const spare = shuffledCards(run).find((other) => !run.hand.includes(other));
  run.hand = run.hand.flatMap((other) => (other === card ? (spare ?? []) : other));
}

/** Returns whether the hand is over. An order that the hand does not allow does nothing. */
export function obeyHandOrder(context: TickContext, order: ArcadeOrder | null): boolean {
  const { run, events } = context;
  const { bar, hand } = run;
  if (order?.type === 'card' && hand.includes(order.card)) {
    takeCard(context, order.card);
    return true;
  }
  if (!bar) return false;
  if (order?.type === 'skip') {
    const salvage = skipSalvageOf(run);
    run.flight.kit.salvage += salvage;
    events.push({ type: 'skipped', salvage });
    return true;
  }
  if (order?.type === 'reroll' && bar.rerolls > 0) {
    Object.assign(bar, { rerolls: bar.rerolls - 1, deals: bar.deals + 1 });
    reroll(run);
    events.push({ type: 'rerolled' });
  } else if (order?.type === 'banish' && bar.banishes > 0 && hand.includes(order.card)) {
    bar.banishes--;
    banish(run, order.card);
    events.push({ type: 'banished', card: order.card });
  }
  return false;
}
