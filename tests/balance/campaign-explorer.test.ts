// The explorer knows only what the game shows. Its whole game takes minutes, so the short form stops after Anchorage.

import { expect, test } from 'vitest';
import { explorerBot } from '@/games/campaign/bot/explorer';
import { EXPLORER_TRIAL } from '@/games/campaign/bot/explorer-trial';
import { foundCount } from '@/games/campaign/sim/discovery/queries';
import { campaignGame } from '@/games/campaign/sim/game';
import { LONG, seconds, seeds } from '@tests/space/sim/scenario';

function explore(seed, isOver) {
  const [campaign, bot, watcher] = [campaignGame.create({ seed }), explorerBot(seed), EXPLORER_TRIAL.watcher()];
  while (!isOver(campaign) && campaign.flight.tick < EXPLORER_TRIAL.tickLimit())
    watcher.watch(campaign, campaignGame.step(campaign, bot(campaign)));
  return { campaign, ...watcher.report() };
}

test('the explorer makes all of Anchorage’s finds in its first quarter of an hour', () => {
  const { campaign } = explore(1, (state) => foundCount(state) === 5 || state.flight.tick > seconds(900));
  expect(foundCount(campaign, 1)).toBe(5);
});

test.runIf(LONG).for(seeds(0, 5))(
  'on seed %i it makes 36 finds or more, ends the siege, and always has something worth buying',
  { timeout: 3_600_000 },
  (seed) => {
    const { campaign, ...figures } = explore(seed, EXPLORER_TRIAL.hasWon);
    console.info(`explorer: ${JSON.stringify({ seed, ...figures })}`);
    expect([EXPLORER_TRIAL.hasWon(campaign), figures.nothingToBuyMinutes]).toEqual([true, 0]);
    expect(figures.finds).toBeGreaterThanOrEqual(36);
  },
);
