// These are shares of many runs, so they have no short form.

import { expect, test } from 'vitest';
import { LADDER } from '@/games/arcade/content/levels';
import { LONG, seeds } from '@tests/space/sim/scenario';
import { expectWithin, LONG_TIMEOUT, misfits, playRuns, shareOf, won } from './arcade-bot-runs';

test.runIf(LONG)(
  'the average pilot wins 20 to 50% on Overload, and twice what it wins by cards taken at random',
  LONG_TIMEOUT,
  () => {
    const planned = playRuns({ skill: 'average', level: 'overload' }, seeds(0, 40));
    const random = playRuns({ skill: 'average', level: 'overload', without: 'builds' }, seeds(0, 40));
    expect(misfits(planned)).toEqual([]);
    expectWithin(shareOf(planned, won), [0.2, 0.5]);
    expect(shareOf(planned, won)).toBeGreaterThanOrEqual(2 * shareOf(random, won));
  },
);

test.runIf(LONG)('the expert wins 5 to 25% on the last rung', LONG_TIMEOUT, () => {
  const runs = playRuns({ skill: 'expert', rung: LADDER.rungs }, seeds(0, 40));
  expect(misfits(runs)).toEqual([]);
  expectWithin(shareOf(runs, won), [0.05, 0.25]);
});
