// When the story may speak, and when it may ask.

import { seconds } from '@/engine/sim/ticks';
import { distance } from '@/engine/sim/vector';
import { SHIELD_RECHARGE_DELAY_TICKS } from '@/space/sim/damage';
import { hasFeature } from '../../content/rulesets';
import type { SpokenLine } from '../../content/story';
import { stagedClimax } from '../assists/queries';
import { flareIsNear, threatsIn } from '../autopilot';
import { isOnLocalJob, type CampaignState } from '../state';
import { isSheltered } from '../world/station';
import { nextLine } from './queries';

const FIGHT_METRES = 800;
/** A line that has begun goes on until a raider is this near, so that one at the edge does not keep cutting it. */
const INTERRUPTING_METRES = 450;
/** In the shelter only a raider this near holds up dialogue, because others may wait outside for good. */
const SHELTERED_METRES = 150;
/** A story job's briefing runs on over this much of its start, while the ship is unhurt. */
const OPENING_TICKS = seconds(16);

function isClearOfThreats(campaign: CampaignState, metres: number): boolean {
  const { flight } = campaign;
  const clear = isSheltered(campaign) ? SHELTERED_METRES : metres;
  return threatsIn(flight).every((threat) => distance(threat, flight.player) >= clear);
}

function needsAllAttention(campaign: CampaignState): boolean {
  const { player } = campaign.flight;
  return player.hull <= 0 || player.graceTicks > 0 || campaign.visit.race !== null || flareIsNear(campaign);
}

/** Whether all is quiet enough for a question: no fight, job, race, flare or staged scene. */
export function canShowDialogue(campaign: CampaignState): boolean {
  if (stagedClimax(campaign)) return false;
  if (campaign.visit.docked) return true;
  return !needsAllAttention(campaign) && !isOnLocalJob(campaign) && isClearOfThreats(campaign, FIGHT_METRES);
}

/** Lines that are spoken under way also run over a job, while it is quiet. */
function canSpeakUnderWay(campaign: CampaignState): boolean {
  const { visit, story, attempt, flight } = campaign;
  const begun = story.lineTicks > 0;
  if (stagedClimax(campaign)) return false;
  if (visit.docked) return true;
  if (needsAllAttention(campaign)) return false;
  const opening = attempt?.id === 0 && attempt.ticks < OPENING_TICKS && isOnLocalJob(campaign);
  if (opening && flight.player.calmTicks >= SHIELD_RECHARGE_DELAY_TICKS) return true;
  return isClearOfThreats(campaign, begun ? INTERRUPTING_METRES : FIGHT_METRES);
}

/** The line that is on the screen, or would be but for a remark. */
export function readyLine(campaign: CampaignState): SpokenLine | undefined {
  const line = nextLine(campaign);
  const canSpeak = hasFeature(campaign, 'talkUnderWay') ? canSpeakUnderWay : canShowDialogue;
  return line && canSpeak(campaign) ? line : undefined;
}

/** The line that is on the screen. */
export function displayedLine(campaign: CampaignState): SpokenLine | undefined {
  const hushed = campaign.story.lineTicks === 0 && campaign.visit.assists.hushTicks > 0;
  return hushed ? undefined : readyLine(campaign);
}
