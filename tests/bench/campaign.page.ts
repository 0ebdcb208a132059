// Bundled into a page by campaign.ts.

import { SaveStore } from '@/shell/save-store';
import { rules } from '@/games/campaign/rules';
import { CAMPAIGN_SAVE_LAYOUT } from '@/games/campaign/save/schema';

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

/** Returns a function that saves the state through the game's own store, with every record changed each time. */
async function saver(json) {
  const saves = new SaveStore((trouble) => console.error(trouble), { isStarting: () => false, isInHand: () => false });
  const campaign = JSON.parse(json);
  // The page's own store holds the tab lock.
  await saves.tabLock.claim(false);
  await saves.ready;
  return () => {
    campaign.flight.tick++;
    for (const { posts } of campaign.worlds) posts[0] = campaign.flight.tick;
    const { head, parts } = CAMPAIGN_SAVE_LAYOUT.split(campaign);
    const { tick, score } = game.status(campaign);
    const stored = { slot: { outcome: 'playing', tick, score, state: head }, parts };
    return saves.save('campaign3', { game: stored, layout: CAMPAIGN_SAVE_LAYOUT, recording: null });
  };
}

Object.assign(window, { playCampaign, saver });
