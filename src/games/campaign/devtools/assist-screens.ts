// The probe's screens for difficulty, help and staged scenes, and the campaigns that they and the tests start from.

import { inPlay, pressing, type ProbeModule } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { FAILURES_PER_OFFER } from '../content/assists/aids';
import type { BeatId } from '../content/story';
import { CLIMAX_LEAD_SECONDS } from '../content/story/climaxes';
import type { CampaignState } from '../sim/state';
import { CHAPTERS, clipFrom, earlyCampaign, findBeat, jumpToBeat, storyJobStart, teleportTo } from './fixtures';

/** A new pilot's scout at a beat of the story, in its world. */
export function scoutAt(id: BeatId): CampaignState {
  const [world, chapter, beat] = findBeat((one) => one.id === id);
  const campaign = jumpToBeat(earlyCampaign(world), chapter, beat);
  campaign.pilot.merit = 60;
  campaign.flight.kit.salvage = 2000;
  return campaign;
}

export function withHelpDue(): CampaignState {
  const campaign = scoutAt('guardPip');
  campaign.story.failures = FAILURES_PER_OFFER;
  return campaign;
}

export function atTwoWays(): CampaignState {
  const campaign = scoutAt('smuggleFuse');
  return teleportTo(campaign, offset(storyJobStart(campaign) ?? ORIGIN, 1.5, 100));
}

/** So many seconds into the staged scene of a chapter, by its index. */
export function inClimax(index: number, time = 0): CampaignState {
  const { id = 'aVoiceInTheDark', world = 1 } = CHAPTERS[index] ?? {};
  const campaign = jumpToBeat(earlyCampaign(world), index + 1);
  campaign.assists.climax = { chapter: id, world, ticks: seconds(CLIMAX_LEAD_SECONDS + time) };
  return campaign;
}

export const ASSIST_SCREENS: ProbeModule['screens'] = {
  difficulty: inPlay(() => clipFrom(earlyCampaign(), 1), 'play', pressing('pause', 'Difficulty')),
  help: inPlay(() => clipFrom(withHelpDue(), 1), 'play', pressing('next')),
  'two-ways': inPlay(() => clipFrom(atTwoWays(), 1), 'play', pressing('next')),
  'too-weak': inPlay(() => clipFrom(scoutAt('beatForeman'), 1), 'play', pressing('next')),
  climax: inPlay(() => clipFrom(inClimax(0, 1.9), seconds(1))),
};
