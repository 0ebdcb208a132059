// Which cards a run can still be dealt, and which of them lead to an evolution.

import { CARDS, type CardName } from '../content/cards';
import { rulesetOf } from '../content/rulesets';
import { evolutionsOf, rankOf } from './held-cards';
import type { ArcadeState } from './state';

type Pool = Pick<ArcadeState, 'ruleset' | 'cards' | 'withheld'>;

export function topRankOf(run: Pick<Pool, 'ruleset'>, card: CardName): number {
  return Math.min(rulesetOf(run).hands.ranks, CARDS[card].ranks.length);
}

/** The cards that can be taken, or taken a rank higher. Evolutions are not among them. */
export function availableCards(run: Pool): CardName[] {
  return rulesetOf(run).cardPool.filter(
    (card) => rankOf(run, card) < topRankOf(run, card) && !run.withheld.includes(card),
  );
}

export interface Pairing {
  evolution: CardName;
  from: CardName;
  partner: CardName;
}

/** The evolutions that the run can still come to. */
export function openPairings(run: Pool): Pairing[] {
  const { evolutionPool, hands } = rulesetOf(run);
  if (evolutionsOf(run).length >= hands.maxEvolutions) return [];
  const canReach = (card: CardName, rank: number): boolean => rankOf(run, card) >= rank || !run.withheld.includes(card);
  return evolutionPool.flatMap((evolution) => {
    const pair = CARDS[evolution].evolves;
    if (!pair || run.cards.includes(evolution) || run.withheld.includes(evolution)) return [];
    return canReach(pair.from, topRankOf(run, pair.from)) && canReach(pair.partner, 1) ? { evolution, ...pair } : [];
  });
}

/** The evolutions whose pair is complete. */
export function readyEvolutions(run: Pool): CardName[] {
  return openPairings(run)
    .filter(({ from, partner }) => rankOf(run, from) >= topRankOf(run, from) && run.cards.includes(partner))
    .map(({ evolution }) => evolution);
}

/** The open pairings that a card is one half of, and whose other half is held. This is what a hand hints at. */
export function pairingsWithHeld(run: Pool, card: CardName): Pairing[] {
  return openPairings(run).filter(
    ({ from, partner }) =>
      (card === from && run.cards.includes(partner)) || (card === partner && run.cards.includes(from)),
  );
}
