// Bot runs of the siege.

import { seconds } from '@/engine/sim/ticks';
import { NO_COMMAND } from '@/space/sim/command';
import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { withSiegePilot } from '@/games/campaign/bot/siege-pilot';
import { campaignGame } from '@/games/campaign/sim/game';

export const siegeEventsOf = (events) => events.flatMap(({ own }) => (own?.type === 'siege' ? own : []));

export const step = (campaign, command = {}) =>
  siegeEventsOf(campaignGame.step(campaign, { ...NO_COMMAND, order: null, ...command }));

export const pressDock = (campaign) => step(campaign, { order: { type: 'dock' } });

/** Has the bot follow the card until `done`, or for so many seconds. Returns the siege's events, each with its time. */
export function play(campaign, skill, seed, done, longest) {
  const bot = withSiegePilot(campaignBot(skill, seed));
  const log = [];
  let ticks = 0;
  for (; ticks < seconds(longest) && !done(); ticks++)
    for (const event of siegeEventsOf(campaignGame.step(campaign, bot(campaign))))
      log.push({ ...event, seconds: ticks / seconds(1) });
  return { log, seconds: ticks / seconds(1) };
}

/** Begins the battle at whose hoop the ship is, and has the bot fight it out. */
export function fight(campaign, skill, seed) {
  pressDock(campaign);
  let lampShare = 1;
  const isOver = () => {
    const lamp = campaign.flight.crafts.find(({ id }) => id === campaign.visit.battle?.lampId);
    lampShare = lamp ? lamp.hull / lamp.maxHull : lampShare;
    return campaign.visit.battle === null;
  };
  const run = play(campaign, skill, seed, isOver, 600);
  const end = run.log.find(({ kind }) => kind === 'won' || kind === 'lost');
  return { ...run, outcome: end?.loss ?? end?.kind, lampShare };
}
