// Reads a run's list of the cards taken, in which each copy of a card is a rank.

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

function findHeldCards(run: CardsTaken): HeldCard[] {
  const evolved = new Set(run.cards.map((card) => CARDS[card].evolves?.from));
  return [...new Set(run.cards)]
    .filter((card) => !evolved.has(card))
    .map((card) => ({ card, rank: rankOf(run, card) }));
}

/** A tick asks dozens of times, and comparing the list costs less than making a key of it. */
let latest: CardsTaken & { held: readonly HeldCard[] } = { cards: [], held: [] };

/** The cards that are at work, in the order that they were first taken. An evolution has replaced the card it came from. */
export function heldCards({ cards }: CardsTaken): readonly HeldCard[] {
  if (cards.length !== latest.cards.length || cards.some((card, index) => card !== latest.cards[index]))
    latest = { cards: [...cards], held: findHeldCards({ cards }) };
  return latest.held;
}

export function evolutionsOf({ cards }: CardsTaken): CardName[] {
  return cards.filter((card) => CARDS[card].evolves);
}
