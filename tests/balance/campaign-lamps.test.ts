// Building is the fast way to rebuild the lamps, and never the only one. The expert follows the mission card throughout.

import { expect, test } from 'vitest';
import { ALL_STAGES, campaignToRebuild, rebuild } from '@tests/games/campaign/lamps/rebuilding';
import { LONG, seeds } from '@tests/space/sim/scenario';

/** Rebuilds with outposts and lines, and then by hand for twice as long. */
function bothWays(seed, ruins) {
  const built = rebuild(campaignToRebuild(seed, { ruins }), { seed, minutes: 150 });
  const campaign = campaignToRebuild(seed, { ruins, byHand: true });
  const byHand = rebuild(campaign, { seed, minutes: 2 * built.minutes });
  expect(built.stages).toBe(ALL_STAGES);
  expect(byHand.stages).toBeLessThan(ALL_STAGES);
  expect(campaign.worlds.flatMap(({ buildings }) => buildings)).toEqual([]);
  return { built, byHand };
}

test('with outposts and a line Eclipse’s lamp is whole in under half the time, though by hand it is lit by then', () => {
  expect(bothWays(1, [8]).byHand.stages).toBe(ALL_STAGES - 1);
});

test.runIf(LONG).for(seeds(5, 5))(
  'with seed %i all eight take 90 to 120 minutes, and by hand over twice that',
  (seed) => {
    const { built } = bothWays(seed);
    expect(built.minutes).toBeGreaterThan(90);
    expect(built.minutes).toBeLessThan(120);
    // Most waits are under five minutes. The longest comes before the last stage but one.
    expect(built.longestWait).toBeLessThan(10);
  },
);

test.runIf(LONG)('all eight can be rebuilt with nothing built', () => {
  expect(rebuild(campaignToRebuild(1, { byHand: true }), { minutes: 900 }).stages).toBe(ALL_STAGES);
});
