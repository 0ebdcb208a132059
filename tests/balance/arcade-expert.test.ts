import { expect, test } from 'vitest';
import { damageByStep, mean, misfits, LONG_TIMEOUT, playRuns, shareOf, won } from './arcade-bot-runs';
import { LONG, seeds } from '@tests/space/sim/scenario';

test('the expert wins on Normal, in 20 to 30 minutes, and is hurt more as a run goes on', LONG_TIMEOUT, () => {
  const runs = playRuns('expert', 'normal', seeds(1, 40));
  const damage = damageByStep(runs);
  expect(misfits(runs)).toEqual([]);
  expect(shareOf(runs, won)).toBeGreaterThanOrEqual(0.5);
  expect(mean(damage.slice(4))).toBeGreaterThan(mean(damage.slice(0, 4)));
  if (!LONG) return;
  expect(shareOf(runs, won)).toBeLessThanOrEqual(0.9);
  expect(damage).toEqual(damage.toSorted((a, b) => a - b));
  // Each of the six middle worlds has been freed at each of the six steps that it can come at.
  const flown = new Set(runs.flatMap(({ route }) => route.slice(1, 7).map((world, step) => `${world} ${step}`)));
  expect(flown.size).toBe(36);
});

test.runIf(LONG)('the expert wins on Overload from 5 to 40 times in 100', LONG_TIMEOUT, () => {
  const runs = playRuns('expert', 'overload', seeds(0, 40));
  expect(misfits(runs)).toEqual([]);
  expect(shareOf(runs, won)).toBeGreaterThanOrEqual(0.05);
  expect(shareOf(runs, won)).toBeLessThanOrEqual(0.4);
});
