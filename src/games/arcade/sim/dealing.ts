// Chooses the cards of a hand.

import { pickDistinct } from '@/engine/sim/dice';
import { CARDS, type CardName } from '../content/cards';
import type { DealRule, HandPacing } from '../content/hands';
import { rulesetOf } from '../content/rulesets';
import { availableCards, completesPair, pairingsWithHeld, readyEvolutions } from './card-pool';
import { heldCards, rankOf } from './held-cards';
import { statBonus } from './modifiers';
import { shipRuleOf } from './run-rules/active-rules';
import { diceFor, diceForDeal, type ArcadeState } from './state';

/** Null until the run holds enough cards for a hand to help its build along. */
function pacingOf(run: ArcadeState): HandPacing | null {
  const { pacing } = rulesetOf(run).hands;
  return pacing && heldCards(run).length >= pacing.fromCards ? pacing : null;
}

const FITS: Record<Exclude<DealRule, 'any'>, (run: ArcadeState, card: CardName) => boolean> = {
  sameBuild({ cards }, card) {
    const latest = cards.at(-1);
    return latest !== undefined && CARDS[card].build === CARDS[latest].build;
  },
  nextRank: (run, card) => run.cards.includes(card) && pacingOf(run) !== null,
  pair(run, card) {
    const pacing = pacingOf(run);
    if (!pacing || !completesPair(run, card)) return false;
    const { pairFromRank, pairEveryHands } = pacing;
    const isTurn = (run.bar?.hands ?? 0) % pairEveryHands === 0;
    return isTurn || pairingsWithHeld(run, card).some(({ from }) => rankOf(run, from) >= pairFromRank);
  },
};

/** The cards that may be dealt, in this deal's order. A bar's first hand holds only plain boons, while there are any. */
function shuffledCards(run: ArcadeState): CardName[] {
  const { cardPool } = rulesetOf(run);
  const dice = run.bar ? diceForDeal(run.seed, run.bar.deals) : diceFor(run, 'cards');
  const available = availableCards(run);
  const plain = run.bar?.hands === 0 ? available.filter((card) => CARDS[card].plain) : [];
  const dealt = plain.length > 0 ? plain : available;
  // The whole pool is shuffled, so that runs of one seed are dealt alike however their cards differ.
  return pickDistinct(dice, cardPool, cardPool.length).filter((card) => dealt.includes(card));
}

/** The evolutions that are ready. A different one is first in each hand, so that one that is not wanted hides no other. */
function evolutionsInTurn(run: ArcadeState): CardName[] {
  const ready = readyEvolutions(run);
  const first = ready.length > 0 ? (run.bar?.hands ?? 0) % ready.length : 0;
  return [...ready.slice(first), ...ready.slice(0, first)];
}

/** Adds a card of the ship's favoured build to cards that have none, if there is one to add. */
function withFavoured(run: ArcadeState, cards: CardName[], shuffled: readonly CardName[]): CardName[] {
  const isFavoured = (card: CardName): boolean => CARDS[card].build === shipRuleOf(run).favouredBuild;
  const favoured = cards.some(isFavoured) ? undefined : shuffled.find(isFavoured);
  return favoured ? [...cards, favoured] : cards;
}

/** Evolutions whose pair is complete lead the hand, and leave a place for another card. */
export function dealHand(run: ArcadeState): CardName[] {
  const { deal } = rulesetOf(run).hands;
  const size = Math.max(1, deal.length + statBonus(run, 'handSize'));
  const shuffled = shuffledCards(run);
  const evolutions = evolutionsInTurn(run);
  const hand = new Set(withFavoured(run, evolutions.slice(0, Math.max(1, size - 1)), shuffled));
  for (const rule of deal) {
    const card = shuffled.find((one) => (rule === 'any' ? !hand.has(one) : FITS[rule](run, one)));
    if (card) hand.add(card);
  }
  return [...new Set([...hand, ...shuffled, ...evolutions])].slice(0, size);
}

/** The card that fills a gap in the hand, if any is left. */
export function spareCard(run: ArcadeState, kept: CardName[]): CardName | undefined {
  const shuffled = shuffledCards(run);
  return [...withFavoured(run, kept, shuffled), ...shuffled, ...evolutionsInTurn(run)].find(
    (card) => !kept.includes(card),
  );
}
