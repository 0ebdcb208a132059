import { expect, test } from 'vitest';
import { LONG, seeds } from '@tests/space/sim/scenario';
import { expectWithin, FIRST_RUN, LONG_TIMEOUT, misfits, playRuns, shareOf, won } from './arcade-bot-runs';

test('in its first run, on Chill, the novice wins 70% or more, and earns 3 to 6 feats', LONG_TIMEOUT, () => {
  const runs = playRuns({ skill: 'novice', level: 'chill', ...FIRST_RUN }, seeds(1, 40));
  expect(misfits(runs)).toEqual([]);
  expect(shareOf(runs, won)).toBeGreaterThanOrEqual(0.7);
  for (const { feats } of runs) expectWithin(feats, [3, 6]);
});

test.runIf(LONG)('on Normal it frees the first world 9 times in 10, and wins 15 to 40%', LONG_TIMEOUT, () => {
  const runs = playRuns({ skill: 'novice', level: 'normal' }, seeds(0, 40));
  expect(misfits(runs)).toEqual([]);
  expect(shareOf(runs, ({ route }) => route.length > 0)).toBeGreaterThanOrEqual(0.9);
  expectWithin(shareOf(runs, won), [0.15, 0.4]);
});

test.each(['chill', 'normal'])('a ship that nobody steers frees no world on %s', LONG_TIMEOUT, (level) => {
  const runs = playRuns({ skill: 'idle', level }, seeds(1, 40));
  expect(runs.filter(({ outcome, route }) => outcome !== 'lost' || route.length > 0).map(({ seed }) => seed)).toEqual(
    [],
  );
});

test.each(['chill', 'normal'])('a ship that only flies in circles loses on %s', LONG_TIMEOUT, (level) => {
  const runs = playRuns({ skill: 'circler', level }, seeds(1, 40));
  expect(runs.filter(({ outcome }) => outcome !== 'lost').map(({ seed }) => seed)).toEqual([]);
});
