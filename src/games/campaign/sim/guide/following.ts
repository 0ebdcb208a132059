// Whether the mission card is leading to what the player has chosen to follow.

import type { GoalTrackName } from '../../content/goals';
import { leadingTrack } from '../goals';
import { isOnLocalJob, type CampaignState } from '../state';
import { currentGuideStep, isOnDetour } from './guide';

/** A goal track, or an assignment's id: a contract's, or 0 for the story. */
export type Followable = GoalTrackName | 'lamps' | number;

/** `next` is followed, but waits for another job, a race, a raid, a battle or the player's own course to end. */
export type FollowState = 'following' | 'next' | 'none';

function isChosen(campaign: CampaignState, subject: Followable): boolean {
  const { pilot } = campaign;
  const track = leadingTrack(campaign);
  if (track === 'contracts') return subject === pilot.contractId;
  return track === pilot.following && subject === (track === 'story' ? 0 : track);
}

export function followStateOf(campaign: CampaignState, subject: Followable): FollowState {
  const { attempt, visit } = campaign;
  if (!isChosen(campaign, subject)) return 'none';
  const busy = isOnLocalJob(campaign)
    ? attempt?.id !== subject
    : visit.race !== null || visit.raid !== null || (visit.battle !== null && subject !== 0);
  return busy || isOnDetour(campaign, currentGuideStep(campaign)) ? 'next' : 'following';
}
