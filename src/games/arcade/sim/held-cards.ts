// Reads a run's list of the cards taken, in which each copy of a card is a rank.

import { memoisedByKey } from '@/engine/sim/memoise';
import { CARDS, type CardName } from '../content/cards';

interface CardsTaken {
  cards: readonly CardName[];
}

export interface HeldCard {
  card: CardName;
  rank: number;
}

/** 0 for a card that has not been taken. A card that has evolved keeps its rank. */
export function rankOf({ cards }: CardsTaken, card: CardName): number {
  return cards.filter((taken) => taken === card).length;
}

/** The cards that are at work, in the order that they were first taken. An evolution has replaced the card it came from. */
export const heldCards = memoisedByKey(
  ({ cards }: CardsTaken) => cards.join(),
  (run): readonly HeldCard[] => {
    const evolved = new Set(run.cards.map((card) => CARDS[card].evolves?.from));
    return [...new Set(run.cards)]
      .filter((card) => !evolved.has(card))
      .map((card) => ({ card, rank: rankOf(run, card) }));
  },
);

export function evolutionsOf({ cards }: CardsTaken): CardName[] {
  return cards.filter((card) => CARDS[card].evolves);
}
