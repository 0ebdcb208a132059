// Which cards a run can still be dealt, and which of them lead to an evolution.

import { CARDS, type CardName } from '../content/cards';
import { rulesetOf } from '../content/rulesets';
import { evolutionsOf, rankOf } from './held-cards';
import { shipRuleOf } from './run-rules/active-rules';
import type { ArcadeState } from './state';

type Pool = Pick<ArcadeState, 'ruleset' | 'outfit' | 'cards' | 'withheld'>;

export function topRankOf(run: Pick<Pool, 'ruleset'>, card: CardName): number {
  return Math.min(rulesetOf(run).hands.ranks, CARDS[card].ranks.length);
}

/** The rank that a card will have once it is taken. */
export function rankOnTaking(run: Omit<Pool, 'withheld'>, card: CardName): number {
  const { headStart } = shipRuleOf(run);
  const ahead = headStart && (headStart.build ?? CARDS[card].build) === CARDS[card].build;
  return Math.max(rankOf(run, card) + 1, ahead ? Math.min(headStart.rank, topRankOf(run, card)) : 1);
}

function maxEvolutionsOf(run: Pick<Pool, 'ruleset' | 'outfit'>): number {
  return rulesetOf(run).hands.maxEvolutions + (shipRuleOf(run).extraEvolutions ?? 0);
}

/** How many more different cards the ship can hold. */
export function roomForCards(run: Omit<Pool, 'withheld'>): number {
  const { maxCards = Infinity } = shipRuleOf(run);
  return Math.max(0, maxCards - new Set(run.cards.filter((card) => !CARDS[card].evolves)).size);
}

function isBarred(run: Pool, card: CardName): boolean {
  return run.withheld.includes(card) || (shipRuleOf(run).barredBuilds?.includes(CARDS[card].build) ?? false);
}

/** The cards that can be taken, or taken a rank higher. Evolutions are not among them. */
export function availableCards(run: Pool): CardName[] {
  const hasRoom = roomForCards(run) > 0;
  return rulesetOf(run).cardPool.filter((card) => {
    const rank = rankOf(run, card);
    return (rank > 0 || hasRoom) && rank < topRankOf(run, card) && !isBarred(run, card);
  });
}

export interface Pairing {
  evolution: CardName;
  from: CardName;
  partner: CardName;
}

/** The evolutions that the run can still come to. */
export function openPairings(run: Pool): Pairing[] {
  if (evolutionsOf(run).length >= maxEvolutionsOf(run)) return [];
  const room = roomForCards(run);
  const canReach = (card: CardName, rank: number): boolean => rankOf(run, card) >= rank || !isBarred(run, card);
  return rulesetOf(run).evolutionPool.flatMap((evolution) => {
    const pair = CARDS[evolution].evolves;
    if (!pair || run.cards.includes(evolution) || isBarred(run, evolution)) return [];
    if ([pair.from, pair.partner].filter((card) => !run.cards.includes(card)).length > room) return [];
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

/** Whether a card is the missing half of a pair. */
export function completesPair(run: Pool, card: CardName): boolean {
  return !run.cards.includes(card) && pairingsWithHeld(run, card).length > 0;
}
