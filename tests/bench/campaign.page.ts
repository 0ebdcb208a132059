// Bundled into a page by campaign.ts.

import { explorerBot } from '@/games/campaign/bot/explorer';
import { EXPLORER_TRIAL as trial } from '@/games/campaign/bot/explorer-trial';
import { campaignGame as game } from '@/games/campaign/sim/game';

const SAMPLE_TICKS = 600;

/** The explorer's whole game, sampled every 10 s: the biggest state of its last third, and the start of its busiest stretch on a job or in a battle. */
function playCampaign(seed) {
  const campaign = game.create({ seed });
  const bot = explorerBot(seed);
  const { flight } = campaign;
  const samples = [];
  while (!trial.hasWon(campaign) && flight.tick < trial.tickLimit()) {
    if (flight.tick % SAMPLE_TICKS === 0)
      samples.push({
        json: JSON.stringify(campaign),
        kind: campaign.visit.battle ? 'battle' : campaign.attempt?.job.kind,
        load: 0,
      });
    game.step(campaign, bot(campaign));
    samples.at(-1).load += flight.raiders.length + flight.shots.length + flight.waves.length;
  }
  const [{ json: largest }] = samples
    .slice(-Math.ceil(samples.length / 3))
    .toSorted((a, b) => b.json.length - a.json.length);
  const [busiest] = samples.filter(({ kind }) => kind).toSorted((a, b) => b.load - a.load);
  return { minutes: flight.tick / 3600, largest, busiest };
}

Object.assign(window, { playCampaign });
