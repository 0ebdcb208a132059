import { expect, test } from 'vitest';
import { playGoalTracks } from '@tests/games/campaign/bot-playthrough';
import { LONG, seeds } from '@tests/space/sim/scenario';

test.each(seeds(1, 6))('the expert completes both tracks and reaches Eclipse at a steady pace (seed %i)', (seed) => {
  const { campaign, goals, deaths, faults, minutes } = playGoalTracks(seed, LONG ? 1 : 23);
  expect([faults, campaign.worlds[7].visited]).toEqual([[], true]);
  const times = [0, ...goals.values()];
  expect(minutes).toBeGreaterThan(30);
  expect(goals.get('Build an outpost')).toBeLessThan(3);
  expect(Math.max(...times.slice(1).map((time, index) => time - times[index]))).toBeLessThan(7);
  expect(deaths.length).toBeLessThanOrEqual(4);
});
