// A weak pilot, who buys only what the card asks for and takes the help that it is offered, meets no wall.

import { expect, test } from 'vitest';
import { distance } from '@/engine/sim/vector';
import { campaignBot, campaignTickLimit } from '@/games/campaign/bot/campaign-bot';
import { storyWatcher } from '@/games/campaign/bot/story-watcher';
import { ANCHORAGE_FINDS } from '@/games/campaign/content/finds/anchorage';
import { CHAPTERS } from '@/games/campaign/devtools/fixtures';
import { findRecordOf } from '@/games/campaign/sim/discovery/queries';
import { campaignGame } from '@/games/campaign/sim/game';
import { nextLine, storyPosition } from '@/games/campaign/sim/story/queries';
import { LONG, seconds, seeds } from '@tests/space/sim/scenario';

/** The short form plays one seed, to the end of the sixth chapter, whose elite is the story's first hard fight. */
const CHAPTERS_PLAYED = LONG ? CHAPTERS.length : 6;
const RUNS = (LONG ? ['chill', 'normal'] : ['normal']).flatMap((level) => seeds(1, 5).map((seed) => [level, seed]));

test.each(RUNS)('the novice tells the story on %s, seldom parked or racing (seed %i)', (level, seed) => {
  const campaign = campaignGame.create({ seed, level });
  const [bot, watcher] = [campaignBot('novice', seed), storyWatcher()];
  const told = () => storyPosition(campaign).chapterIndex >= CHAPTERS_PLAYED && !nextLine(campaign);
  while (!told() && campaign.flight.tick < campaignTickLimit(campaign))
    watcher.watch(campaign, campaignGame.step(campaign, bot(campaign)));
  const report = watcher.report();
  if (LONG) console.log(JSON.stringify({ level, seed, minutes: campaign.flight.tick / seconds(60), ...report }));
  expect(told(), campaign.story.beat).toBe(true);
  expect(report.mostFailures).toBeLessThanOrEqual(4);
  expect(report.parkedShare).toBeLessThan(0.03);
  expect(report.racingShare).toBeLessThan(0.08);
});

test.each(seeds(1, 5))('the first five minutes hold a real fight, and pass close by a find (seed %i)', (seed) => {
  const campaign = campaignGame.create({ seed });
  const { flight, pilot } = campaign;
  const bot = campaignBot('novice', seed);
  const most = { raiders: 0, nearness: Infinity };
  while (flight.tick < seconds(300) && !campaign.visit.docked) {
    campaignGame.step(campaign, bot(campaign));
    most.raiders = Math.max(most.raiders, flight.raiders.length);
    if (campaign.visit.encounter?.id === 'anchorage.derelict')
      most.nearness = Math.min(most.nearness, distance(flight.player, ANCHORAGE_FINDS.places.derelict));
  }
  expect(most.raiders).toBeGreaterThanOrEqual(15);
  expect(pilot.tally.kills).toBeGreaterThanOrEqual(20);
  // Half of an upright phone's width.
  expect(most.nearness).toBeLessThan(260);
  expect(findRecordOf(campaign, 'anchorage.derelict').seen).toBe(true);
});
