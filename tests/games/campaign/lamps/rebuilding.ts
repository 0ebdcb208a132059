// Has the expert bot rebuild the lamps from its mission card.

import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { CHAPTERS, jumpToBeat } from '@/games/campaign/devtools/fixtures';
import { campaignGame } from '@/games/campaign/sim/game';
import { resetShipInBerth } from '@/games/campaign/sim/world/station';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { seconds } from '@tests/space/sim/scenario';

const MINUTE = seconds(60);
export const ALL_STAGES = 24;

/** As the expert bot stands when it has told the story: its ship, its purse, and nothing built. Only the `ruins` are left to do. */
export function campaignToRebuild(seed, { byHand = false, ruins = WORLD_NUMBERS } = {}) {
  const campaign = jumpToBeat(campaignGame.create({ seed, world: 8 }), CHAPTERS.length);
  const owned = { cannon: 4, scatter: 3, missile: 3, pods: 3, nanites: 3, evasive: 1, lining: 1, keel: 1 };
  Object.assign(campaign.pilot, {
    ship: 'gunship',
    ships: ['scout', 'courier', 'gunship'],
    fitted: Object.keys(owned),
  });
  Object.assign(campaign.pilot, { owned: { ...owned, bank: 3, autoloader: 1, plating: 1 }, drill: 4, merit: 80 });
  Object.assign(campaign.pilot, { rewards: 6000, reached: { explorer: 8, prospector: 0 }, following: 'lamps' });
  for (const record of campaign.worlds) Object.assign(record, { visited: true, docked: true });
  for (const [index, works] of campaign.lamps.works.entries()) works.stage = ruins.includes(index + 1) ? 0 : 3;
  campaign.story.closed = true;
  campaign.lamps.byHand = byHand;
  campaign.flight.kit.salvage = 8500;
  resetShipInBerth(campaign);
  return campaign;
}

const stagesDone = ({ lamps }) => lamps.works.reduce((sum, { stage }) => sum + stage, 0);

/** What a pilot has not done before: each stage, each client's contract, a world's line turned to its lamp, a first upgrade and a first jump. */
function firstOf(campaign, { own }) {
  if (own?.type === 'built' && campaign.worlds.some(({ buildings }) => buildings.some(({ level }) => level > 1)))
    return 'upgrade';
  if (own?.kind === 'served') return `${own.client} ${own.done}`;
  if (own?.type !== 'lamps') return undefined;
  return { raised: `stage ${stagesDone(campaign)}`, fed: `line ${campaign.world}`, beamed: 'jump' }[own.kind];
}

/** Plays until every lamp is whole, for at most some minutes. `longestWait` is between firsts, in minutes. */
export function rebuild(campaign, { seed = 1, minutes = 600, watch = () => {} } = {}) {
  const bot = campaignBot('expert', seed);
  const { flight } = campaign;
  const start = flight.tick;
  const minute = () => (flight.tick - start) / MINUTE;
  const firsts = new Map([['start', 0]]);
  while (stagesDone(campaign) < ALL_STAGES && minute() < minutes) {
    for (const event of campaignGame.step(campaign, bot(campaign))) {
      const first = firstOf(campaign, event);
      if (first && !firsts.has(first)) firsts.set(first, minute());
    }
    if (flight.tick % 60 === 0) watch();
  }
  const times = [...firsts.values()];
  const longestWait = Math.max(...times.map((time, index) => time - (times[index - 1] ?? 0)));
  return { firsts, minutes: minute(), longestWait, stages: stagesDone(campaign) };
}
