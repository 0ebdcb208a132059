// Bot runs of the siege.

import { seconds } from '@/engine/sim/ticks';
import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { withSiegePilot } from '@/games/campaign/bot/siege-pilot';
import { campaignGame } from '@/games/campaign/sim/game';
import { findCraft } from '@/games/campaign/sim/npc-crafts';
import { executeOrder } from '@/games/campaign/sim/orders';

/**
 * Has the bot follow the card until `done`, or for so many minutes. Returns the siege's events, each with its minute,
 * and the damage that the ship took.
 */
export function play(campaign, { skill = 'expert', seed = 1, minutes }, done) {
  const bot = withSiegePilot(campaignBot(skill, seed));
  const log = [];
  let [ticks, damageTaken] = [0, 0];
  for (; ticks < seconds(60 * minutes) && !done(); ticks++)
    for (const { own, type, target, damage } of campaignGame.step(campaign, bot(campaign))) {
      if (own?.type === 'siege') log.push({ ...own, minute: ticks / seconds(60) });
      if (type === 'hit' && target === campaign.flight.player) damageTaken += damage;
    }
  return { log, damageTaken, minutes: ticks / seconds(60) };
}

/** Begins the battle or the leg at whose hoop the ship is, and has the bot fight it out. */
export function fight(campaign, skill, seed) {
  executeOrder(campaign, { type: 'dock' }, []);
  let lampShare = 1;
  const run = play(campaign, { skill, seed, minutes: 6 }, () => {
    const { battle } = campaign.visit;
    const lamp = findCraft(campaign.flight, battle?.lampId ?? 0);
    lampShare = lamp ? lamp.hull / lamp.maxHull : lampShare;
    return !battle || battle.cleared;
  });
  const won = run.log.some(({ kind, lumens }) => kind === 'won' || (kind === 'cleared' && lumens > 0));
  return { ...run, won, lampShare };
}
