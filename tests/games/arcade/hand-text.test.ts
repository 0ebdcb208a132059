import { expect, test } from 'vitest';
import { CARD_NAMES, CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { sampleRunAt } from '@/games/arcade/devtools/sample-states';
import { readyEvolutions } from '@/games/arcade/sim/card-pool';
import { arcade } from '@/games/arcade/sim/game';
import { heldCards } from '@/games/arcade/sim/held-cards';
import { describeCard } from '@/games/arcade/text/cards';
import { pairHintFor } from '@/games/arcade/text/pairings';
import { wordsChanged } from '@/games/arcade/text/text-changes';
import { inventoryShelves } from '@/games/arcade/ui/inventory-shelves';

const marked = (before, after) =>
  wordsChanged(before, after)
    .map(({ word, added, was }) => (added ? `[${was ? `${was}>` : ''}${word}]` : word))
    .join(' ');
const holding = (cards, setup = {}) => ({ ...arcade.create({ seed: 1, ...setup }), cards });

test.each([
  ['Guns fire 20% faster.', 'Guns fire 50% faster.', 'Guns fire [20%>50%] faster.'],
  ['Every 2 s, 6 stones fall.', 'Every 1.5 s, 6 stones fall.', 'Every [2>1.5] s, 6 stones fall.'],
  ['35% more hull.', '75% more hull, and 20% mends.', '[35%>75%] more hull, [and] [20%] [mends.]'],
  ['A gun fires.', '2 guns fire.', '[2] [guns] [fire.]'],
  ['It mends (swarmers 4%).', 'It mends (swarmers 5%).', 'It mends (swarmers [4%>5%).]'],
])('from "%s" to "%s", the gain is marked', (before, after, expected) => {
  expect(marked(before, after)).toBe(expected);
});

test('every rank of every card keeps its own words, and has a gain to show', () => {
  for (const card of CARD_NAMES)
    for (let rank = 2; rank <= CARDS[card].ranks.length; rank++) {
      const words = wordsChanged(describeCard(card, rank - 1), describeCard(card, rank));
      expect(words.map(({ word }) => word).join(' ')).toBe(describeCard(card, rank));
      expect(words.filter(({ added }) => added).length, `${card} ${rank}`).toBeGreaterThan(0);
    }
});

test.each(EVOLUTION_NAMES)('a hand says that a card completes %s only when taking it does', (evolution) => {
  const { from, partner } = CARDS[evolution].evolves;
  const cases = [
    [[], from, 'open'],
    [[], partner, 'open'],
    [[from], partner, 'held'],
    [[partner, from], from, 'held'],
    [[partner, from, from], from, 'completes'],
    [[from, from, from], partner, 'completes'],
    [[from, partner], partner, undefined],
  ] as const;
  for (const [cards, card, kind] of cases) {
    expect(pairHintFor(holding(cards), card)?.kind, `${card} with ${cards.join()}`).toBe(kind);
    expect(readyEvolutions(holding([...cards, card])).includes(evolution)).toBe(kind === 'completes');
  }
});

test('the original ruleset hints at no pair, and lists no ranks or rules', () => {
  const run = holding(['tailGunner'], { ruleset: 'original' });
  expect(pairHintFor(run, 'ricochet')).toBeUndefined();
  const shelves = inventoryShelves(run);
  expect(shelves.map(({ name }) => name)).toEqual(['Cards', 'Ship']);
  expect(shelves[0].items).toMatchObject([{ note: '', level: undefined, hint: undefined }]);
});

test('every held card can be read at its rank, however many there are', () => {
  for (const run of [sampleRunAt('lull', 8), holding(CARD_NAMES.filter((card) => !CARDS[card].evolves))]) {
    const shelves = inventoryShelves(run).filter(({ name }) => name.startsWith('Cards'));
    const shown = shelves.flatMap(({ items }) => items.map(({ id, text }) => [id, text]));
    const held = heldCards(run).map(({ card, rank }) => [card, describeCard(card, rank)]);
    expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(held));
    expect(Math.max(...shelves.map(({ items }) => items.length))).toBeLessThanOrEqual(30);
  }
});

test('the rules in force are listed: the ship’s, each rung’s, and a Sortie’s vows', () => {
  const names = (run) =>
    inventoryShelves(run)
      .at(-1)
      .items.map(({ name }) => name);
  expect(names(holding([], { rung: 2 }))).toEqual(['Pathfinder', 'Parting Shots', 'Backstab']);
  const sortie = holding([], { ruleset: 'sortie' });
  sortie.sortie.vows.push('blood');
  expect(names(sortie)).toEqual(['Pathfinder', 'Vow of Blood']);
});
