// Bot runs of the siege, the Curfew and the expedition.

import { expect, test } from 'vitest';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import {
  atDepth,
  atHoop,
  inStoryShip,
  toldCampaign,
  withGuard,
  withWing,
} from '@/games/campaign/devtools/siege-fixtures';
import { isSiegeOver } from '@/games/campaign/sim/siege/queries';
import { fight, play } from '@tests/games/campaign/siege/play';
import { LONG, seeds } from '@tests/space/sim/scenario';

const mean = (runs, measure) => runs.reduce((sum, run) => sum + Number(measure(run)), 0) / runs.length;
const winRate = (runs) => mean(runs, ({ won }) => won);
/** The share of its hull that the lamp loses in a minute. */
const lampWear = (runs) => mean(runs, ({ lampShare, minutes }) => (1 - lampShare) / minutes);

/** The worlds are fought in their own order, so each is a later battle than the last. */
function battles(prepare) {
  return (LONG ? WORLD_NUMBERS : [4]).map((world) => {
    const campaign = atHoop(world, world - 1, world);
    campaign.lamps.works[world - 1].stage = 2;
    return fight(prepare(campaign), 'expert', world);
  });
}

test('a wing spares the lamp, platforms spare it more, and both together turn lost battles into won ones', () => {
  const [alone, wing, guard, both] = [(one) => one, withWing, withGuard, (one) => withWing(withGuard(one))].map(
    battles,
  );
  expect(lampWear(wing)).toBeLessThan(0.9 * lampWear(alone));
  expect(lampWear(guard)).toBeLessThan(0.7 * lampWear(alone));
  expect(lampWear(both)).toBeLessThan(0.9 * lampWear(guard));
  expect(winRate(alone)).toBeLessThanOrEqual(0.25);
  expect(winRate(both)).toBeGreaterThanOrEqual(0.75);
});

test('the cruiser that the card asks for beats the Curfew far more often than the story’s gunship', () => {
  const duels = (prepare) => seeds(1, 6).map((seed) => fight(prepare(withWing(atHoop(8, 8, seed))), 'expert', seed));
  expect(winRate(duels((best) => best))).toBeGreaterThanOrEqual(0.8);
  expect(winRate(duels(inStoryShip))).toBeLessThanOrEqual(0.2);
});

test('the same ship is hurt more at each greater depth, and at last is lost', () => {
  // Each of these legs is an ambush.
  const [shallow, middle, deep] = [1, 13, 28].map((depth) =>
    seeds(1, 4).map((seed) => fight(withWing(atDepth(depth, seed)), 'average', seed)),
  );
  const harm = (runs) => mean(runs, ({ damageTaken, minutes }) => damageTaken / minutes);
  expect(harm(middle)).toBeGreaterThan(1.5 * harm(shallow));
  expect(harm(deep)).toBeGreaterThan(1.5 * harm(middle));
  expect(winRate(shallow)).toBe(1);
  expect(winRate(deep)).toBeLessThanOrEqual(0.25);
});

test.runIf(LONG).each([
  ['expert', 'normal', 70],
  ['novice', 'chill', 120],
])('the %s follows the card through the whole siege on %s', (skill, level, minutes) => {
  const campaign = toldCampaign(1, level);
  const { log } = play(campaign, { skill, minutes }, () => isSiegeOver(campaign));
  expect(log.filter(({ kind }) => kind === 'won')).toHaveLength(9);
});
