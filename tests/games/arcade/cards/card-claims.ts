// Holds each rank of each card to its text. A check gets the cards to hold, and the numbers that the text gives.

import { expect, test } from 'vitest';
import { CARD_NAMES, CARDS } from '@/games/arcade/content/cards';
import { describeCard } from '@/games/arcade/text/cards';
import { changes } from '../card-measurements';

const WORDS = { two: 2, twice: 2, three: 3, four: 4, five: 5, six: 6, eight: 8, ten: 10, half: 1 / 2, third: 1 / 3 };
const NUMBER = new RegExp(`\\d+(\\.\\d+)?|\\b(${Object.keys(WORDS).join('|')})\\b`, 'g');

function numbersIn(text) {
  return (text.toLowerCase().match(NUMBER) ?? []).map((word) => WORDS[word] ?? Number(word));
}

export const copies = (card, rank) => Array.from({ length: rank }, () => card);

/** For a card that only changes stats: each number in its text, in order, with the measures that it moves and which way. */
export const statClaims = (rows) => (held, said) => {
  expect(said).toHaveLength(rows.length);
  rows.forEach(([measures, sign], index) => {
    for (const measure of measures.split(' ')) changes(held, measure, sign * said[index]);
  });
};

/** An evolution is held by itself here, so that what is measured is its own doing. */
export function testCardsOf(build, checks) {
  const ranks = CARD_NAMES.filter((card) => CARDS[card].build === build).flatMap((card) =>
    CARDS[card].ranks.map((_, index) => [card, index + 1]),
  );
  test.each(ranks)('%s at rank %i does what its text says', (card, rank) => {
    expect.hasAssertions();
    checks[card](copies(card, rank), numbersIn(describeCard(card, rank)));
  });
}
