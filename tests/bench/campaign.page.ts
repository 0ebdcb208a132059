// Bundled into a page by campaign.ts.

import { Keeper } from '../../src/app/keeper';
import { campaignBot, campaignTrial, campaignTicks } from '../../src/bots/campaign';
import { CAMPAIGN_FILING } from '../../src/saves/campaign';

/** The expert's whole campaign. `largest` is the biggest state of its last third, sampled every 10 s. */
function playCampaign(seed) {
  const campaign = campaignTrial.create({ seed });
  const bot = campaignBot('expert', seed);
  const samples = [];
  let deaths = 0;
  while (campaignTrial.status(campaign).outcome === 'playing' && campaign.flight.tick < campaignTicks(campaign)) {
    deaths += campaignTrial
      .step(campaign, bot(campaign))
      .filter(({ type, target }) => type === 'kill' && target.kind === 'player').length;
    if (campaign.flight.tick % 600 === 0) samples.push(JSON.stringify(campaign));
  }
  const [largest] = samples.slice(-Math.ceil(samples.length / 3)).toSorted((a, b) => b.length - a.length);
  return {
    won: campaignTrial.status(campaign).outcome === 'won',
    minutes: campaign.flight.tick / 3600,
    deaths,
    largest,
  };
}

/** Returns a function that saves the state through the game's own keeper, with every record changed each time. */
async function saver(json) {
  const keeper = new Keeper((trouble) => console.error(trouble));
  const campaign = JSON.parse(json);
  const session = {
    status: () => campaignTrial.status(campaign),
    file: () => ({ label: '', ...CAMPAIGN_FILING.split(campaign) }),
  };
  await keeper.ready;
  return () => {
    campaign.flight.tick++;
    for (const { posts } of campaign.worlds) posts[0] = campaign.flight.tick;
    return keeper.save('campaign3', session);
  };
}

Object.assign(window, { playCampaign, saver });
