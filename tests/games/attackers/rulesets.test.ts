import * as v from 'valibot';
import { expect, test } from 'vitest';
import { paceOf } from '@/games/attackers/content/paces';
import { rules } from '@/games/attackers/rules';
import { readLink, writeLink } from '@/shell/links/link-format';
import { playAs } from './scenario';

const { game, formats } = rules;
const open = (feat) =>
  readLink(writeLink({ game: 'attackers', seed: 7, score: 1, ...feat }, 'Ann', rules), async () => rules);

test('a new game of Quickening is the first release’s through wave 11, and differs in wave 12', () => {
  const playTo = (batch, state) => ({ ...playAs('expert', state, { done: () => state.batch > batch }), ruleset: '' });
  const [original, second] = ['original', 'second'].map((ruleset) => game.create({ seed: 1, ruleset }));
  expect(playTo(11, second)).toEqual(playTo(11, original));
  expect(second.batch).toBe(12);
  expect(playTo(12, second)).not.toEqual(playTo(12, original));
});

test.each([12, 13, 50, 1000])('wave %i of Quickening is harder than the one before, and steps as often', (batch) => {
  const [before, now] = [batch - 1, batch].map((wave) => paceOf({ ruleset: 'second', course: 1, batch: wave }));
  expect(now.stepDistance).toBeGreaterThan(before.stepDistance);
  expect(now.dropDistance).toBeGreaterThan(before.dropDistance);
  expect(now.enemyShotSpeed(batch)).toBeGreaterThan(before.enemyShotSpeed(batch - 1));
  expect([32, 10, 1].map((alive) => now.stepTicks(alive))).toEqual([32, 10, 1]);
});

test('the Original pace keeps its units of 1 in every wave', () => {
  const { stepDistance, dropDistance } = paceOf({ ruleset: 'second', course: 2, batch: 99 });
  expect([stepDistance, dropDistance]).toEqual([1, 1]);
});

test('a save that names no ruleset is under the original one', () => {
  const { ruleset, ...stored } = game.create({ seed: 1 });
  expect([ruleset, v.parse(formats.state(1), stored).ruleset]).toEqual(['second', 'original']);
});

test.each([
  [{ course: 1 }, 'original'],
  [{ course: 1, ruleset: 'second' }, 'second'],
  [{ course: 3, ruleset: 'second' }, 'second'],
])('a link with %o starts its game under the %s ruleset', async (feat, ruleset) => {
  const { value } = await open(feat);
  expect(game.create(value.setup)).toEqual(game.create({ seed: 7, course: feat.course, ruleset }));
});

test('a link with an unknown ruleset is a newer release’s, and one with an unknown pace is damaged', async () => {
  const found = async (feat) => (await open(feat)).found;
  expect([await found({ course: 1, ruleset: 'third' }), await found({ course: 4 })]).toEqual(['newer', 'damaged']);
});
