// Chooses the cards of a hand.

import { pickDistinct } from '@/engine/sim/dice';
import { CARDS, type CardName } from '../content/cards';
import type { DealRule } from '../content/hands';
import { rulesetOf } from '../content/rulesets';
import { availableCards, pairingsWithHeld, readyEvolutions } from './card-pool';
import { statBonus } from './modifiers';
import { diceFor, diceForDeal, type ArcadeState } from './state';

const FITS: Record<Exclude<DealRule, 'any'>, (run: ArcadeState, card: CardName) => boolean> = {
  sameBuild({ cards }, card) {
    const latest = cards.at(-1);
    return latest !== undefined && CARDS[card].build === CARDS[latest].build;
  },
  nextRank: ({ cards }, card) => cards.includes(card),
  pair: (run, card) => !run.cards.includes(card) && pairingsWithHeld(run, card).length > 0,
};

/** The cards that may be dealt, in this deal's order. A bar's first hand holds only plain boons. */
export function shuffledCards(run: ArcadeState): CardName[] {
  const { cardPool } = rulesetOf(run);
  const dice = run.bar ? diceForDeal(run.seed, run.bar.deals) : diceFor(run, 'cards');
  const available = availableCards(run).filter((card) => run.bar?.hands !== 0 || CARDS[card].plain);
  // The whole pool is shuffled, so that runs of one seed are dealt alike however their cards differ.
  return pickDistinct(dice, cardPool, cardPool.length).filter((card) => available.includes(card));
}

/** An evolution whose pair is complete leads the hand. */
export function dealHand(run: ArcadeState): CardName[] {
  const { deal } = rulesetOf(run).hands;
  const shuffled = shuffledCards(run);
  const hand = new Set(readyEvolutions(run).slice(0, 1));
  for (const rule of deal) {
    const card = shuffled.find((one) => (rule === 'any' ? !hand.has(one) : FITS[rule](run, one)));
    if (card) hand.add(card);
  }
  return [...new Set([...hand, ...shuffled])].slice(0, deal.length + statBonus(run, 'handSize'));
}
