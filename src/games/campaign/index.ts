import { defineGame } from '@/engine/game/definition';
import { flightDeathCause } from '@/space/hud/death-cause';
import { CampaignPresentation } from './presentation';
import { rules } from './rules';
import { campaignScene } from './sim/scene';
import type { CampaignEvent } from './sim/state';
import { SYSTEMS } from './view/systems';

/** The game is saved after each of these events, and when a job ends. */
const TRADE_EVENTS: readonly CampaignEvent['type'][] = ['bought', 'sold', 'collected', 'built', 'signed'];
const PROGRESS_EVENTS: readonly CampaignEvent['type'][] = ['docked', 'jumped', 'cache', 'goal', 'chapter', 'answered'];

function isMilestone(event: CampaignEvent): boolean {
  if (event.type === 'job') return event.stage === 'won' || event.stage === 'failed';
  if (SYSTEMS.some((system) => system.isMilestone?.(event))) return true;
  return TRADE_EVENTS.includes(event.type) || PROGRESS_EVENTS.includes(event.type);
}

export default defineGame({
  rules,
  isMilestone: (event) => event.type === 'mode' && isMilestone(event.own),
  deathCause: flightDeathCause(campaignScene),
  ship: ({ flight }) => flight.player,
  present: (campaign, context) => new CampaignPresentation(campaign, context),
});
