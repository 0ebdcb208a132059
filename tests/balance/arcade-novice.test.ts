import { expect, test } from 'vitest';
import { misfits, LONG_TIMEOUT, playRuns, shareOf, won } from './arcade-bot-runs';
import { seeds } from '@tests/space/sim/scenario';

test('the novice wins half of its runs on Chill, or more, in 20 to 30 minutes', LONG_TIMEOUT, () => {
  const runs = playRuns('novice', 'chill', seeds(1, 40));
  expect(misfits(runs)).toEqual([]);
  expect(shareOf(runs, won)).toBeGreaterThanOrEqual(0.5);
});

test('on Normal it frees the first world 9 times in 10, and wins under 1 in 5', LONG_TIMEOUT, () => {
  const runs = playRuns('novice', 'normal', seeds(2, 40));
  expect(misfits(runs)).toEqual([]);
  expect(shareOf(runs, ({ route }) => route.length > 0)).toBeGreaterThanOrEqual(0.9);
  expect(shareOf(runs, won)).toBeLessThan(0.2);
});

test.each(['idle', 'circler'])('the %s bot loses by the second world on Normal', LONG_TIMEOUT, (skill) => {
  const runs = playRuns(skill, 'normal', seeds(2, 40));
  expect(runs.filter(({ outcome, route }) => outcome !== 'lost' || route.length > 1)).toEqual([]);
});

test.each(['idle', 'circler'])('the %s bot loses on Chill too', LONG_TIMEOUT, (skill) => {
  const runs = playRuns(skill, 'chill', seeds(1, 40));
  expect(runs.filter(({ outcome }) => outcome !== 'lost')).toEqual([]);
});
