// What the player can do with a hand: take a card, reroll it, banish a card from the run, or skip it for salvage.

import { chargePulse } from '@/space/sim/pickups';
import type { CardName } from '../content/cards';
import { rulesetOf } from '../content/rulesets';
import { applyTakenEffect } from './card-effects';
import { completesPair, rankOnTaking } from './card-pool';
import { dealHand, spareCard } from './dealing';
import { refitShip } from './flight-setup';
import { rankOf } from './held-cards';
import { rungRuleOf } from './run-rules/active-rules';
import { barSizeOf, spendBar } from './salvage-bar';
import type { ArcadeOrder, ArcadeState, TickContext } from './state';

export function takeCard(context: TickContext, card: CardName): void {
  const { run, events } = context;
  const rank = rankOnTaking(run, card);
  while (rankOf(run, card) < rank) run.cards.push(card);
  events.push({ type: 'card', card, rank });
  applyTakenEffect(context, card);
  refitShip(run);
}

export function skipSalvageOf(run: ArcadeState): number {
  const { bar } = rulesetOf(run).hands;
  return bar ? Math.round(barSizeOf(run) * bar.skipShare) : 0;
}

/** A full bar that has no card left to deal pays what a skipped hand does, and charges the pulse. */
export function cashInBar({ run, flight, events }: TickContext): void {
  const salvage = skipSalvageOf(run);
  run.flight.kit.salvage += salvage;
  chargePulse(flight, 1);
  spendBar(run);
  events.push({ type: 'barCashed', salvage });
}

function skipHand({ run, events }: TickContext): void {
  const salvage = skipSalvageOf(run);
  run.flight.kit.salvage += salvage;
  events.push({ type: 'skipped', salvage });
}

function dealUnseen(run: ArcadeState): CardName[] {
  return dealHand({ ...run, withheld: [...run.withheld, ...run.hand] });
}

/** A reroll is never spent on a hand that would come back the same. */
export function canReroll(run: ArcadeState): boolean {
  return (run.bar?.rerolls ?? 0) > 0 && dealUnseen(run).length > 0;
}

/** Deals again, without the cards just seen unless there are too few others. */
function reroll(run: ArcadeState): void {
  run.hand = [...dealUnseen(run), ...run.hand].slice(0, run.hand.length);
}

/** Another card takes the banished one's place, if there is one. */
function banish(run: ArcadeState, card: CardName): void {
  run.withheld.push(card);
  const spare = spareCard(
    run,
    run.hand.filter((other) => other !== card),
  );
  run.hand = run.hand.flatMap((other) => (other === card ? (spare ?? []) : other));
}

/** The rung of No Second Chances. It takes only the halves of pairs, which the hand marks, so the pool never runs dry. */
function losePassedCards({ run, events }: TickContext, taken: CardName): void {
  if (!rungRuleOf(run, 'noSecondChances')) return;
  const cards = run.hand.filter((card) => card !== taken && completesPair(run, card));
  run.withheld.push(...cards);
  if (cards.length > 0) events.push({ type: 'cardsLost', cards });
}

/** Returns whether the hand is over. An order that the hand does not allow does nothing. */
export function obeyHandOrder(context: TickContext, order: ArcadeOrder | null): boolean {
  const { run, events } = context;
  const { bar, hand } = run;
  if (order?.type === 'card' && hand.includes(order.card)) {
    losePassedCards(context, order.card);
    takeCard(context, order.card);
    return true;
  }
  if (!bar) return false;
  if (order?.type === 'reroll' && canReroll(run)) {
    Object.assign(bar, { rerolls: bar.rerolls - 1, deals: bar.deals + 1 });
    reroll(run);
    events.push({ type: 'rerolled' });
  } else if (order?.type === 'banish' && bar.banishes > 0 && hand.includes(order.card)) {
    bar.banishes--;
    banish(run, order.card);
    events.push({ type: 'banished', card: order.card });
  }
  // A hand whose last card has been banished is skipped.
  const skipped = order?.type === 'skip' || run.hand.length === 0;
  if (skipped) skipHand(context);
  return skipped;
}
