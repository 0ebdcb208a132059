// Bundled into a page by campaign.ts.

import { rules } from '@/games/campaign/rules';

const SAMPLE_TICKS = 600;
const { game, trial } = rules;

/** The expert's whole story, sampled every 10 s: the biggest state of its last third, and the start of its busiest stretch on a job. */
function playCampaign(seed) {
  const campaign = game.create({ seed });
  const bot = rules.bot('expert', seed);
  const { flight } = campaign;
  const samples = [];
  while (!trial.hasWon(campaign) && flight.tick < trial.tickLimit(campaign)) {
    if (flight.tick % SAMPLE_TICKS === 0)
      samples.push({ json: JSON.stringify(campaign), kind: campaign.attempt?.job.kind, load: 0 });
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
