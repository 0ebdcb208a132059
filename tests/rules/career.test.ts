import { expect, test } from 'vitest';
import { campaignGame } from '../../src/modes/campaign/game';
import { leadingTrack } from '../../src/modes/campaign/goals';
import { play } from './playing';
import { seeds } from './scenario';

test.each(seeds(1, 6))('the expert completes both tracks and reaches Eclipse at a steady pace (seed %i)', (seed) => {
  const campaign = campaignGame.create({ seed });
  const { goals, deaths, faults, minutes } = play(campaign, () => !leadingTrack(campaign), 50, seed);
  expect([faults, campaign.worlds[7].visited]).toEqual([[], true]);
  const times = [0, ...goals.values()];
  expect(minutes).toBeGreaterThan(27);
  expect(goals.get('Build an outpost')).toBeLessThan(3);
  expect(Math.max(...times.slice(1).map((time, index) => time - times[index]))).toBeLessThan(7);
  expect(deaths.length).toBeLessThanOrEqual(4);
});
