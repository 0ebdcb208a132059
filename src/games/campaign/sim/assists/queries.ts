// Reads the difficulty, the help that has been taken and the scene that is playing.

import { seconds } from '@/engine/sim/ticks';
import { AIDS, FAILURES_PER_OFFER, type Aid } from '../../content/assists/aids';
import { DIFFICULTIES, type Difficulty } from '../../content/assists/difficulty';
import { hasFeature } from '../../content/rulesets';
import { isFork, OTHER_WAYS, type ForkId, type OtherWay } from '../../content/story/other-ways';
import { isOnLocalJob, type Assignment, type CampaignState } from '../state';
import type { Climax } from './state';

/** One hush lasts this long, so a remark that needs longer renews it, and a save never holds a long one. */
export const HUSH_TICKS = seconds(0.5);

export const difficultyOf = ({ assists }: CampaignState): Difficulty => DIFFICULTIES[assists.level];

export function waitsForLines(campaign: CampaignState): boolean {
  return campaign.assists.waitsForLines || !hasFeature(campaign, 'talkUnderWay');
}

export function isAided({ assists }: CampaignState, id: number): boolean {
  return assists.answers.some((answer) => answer.id === id && answer.aided);
}

/** The help that the job under way has. */
export function activeAid(campaign: CampaignState): Aid | undefined {
  const { attempt } = campaign;
  return attempt && isAided(campaign, attempt.id) ? AIDS[attempt.job.kind] : undefined;
}

/** Whether an assignment has failed often enough for help, or a way past it, to be had for the asking. */
export function canAskForHelp(campaign: CampaignState, { id, failures }: Assignment): boolean {
  return failures >= FAILURES_PER_OFFER && campaign.attempt?.id !== id && hasFeature(campaign, 'assists');
}

/** Whether the mission card stops to offer it. */
export function isHelpDue(campaign: CampaignState, assignment: Assignment): boolean {
  const answeredAt = campaign.assists.answers.find(({ id }) => id === assignment.id)?.failures ?? 0;
  return canAskForHelp(campaign, assignment) && assignment.failures >= answeredAt + FAILURES_PER_OFFER;
}

/** Drops what was answered about an assignment that is no longer in hand. */
export function forgetHelp({ assists }: CampaignState, id: number): void {
  assists.answers = assists.answers.filter((answer) => answer.id !== id);
}

type ForkState = Pick<CampaignState, 'ruleset' | 'story' | 'assists'>;

/** The story's current beat, if there are two ways to do it. */
export function currentFork(campaign: ForkState): ForkId | undefined {
  const { beat } = campaign.story;
  return isFork(beat) && hasFeature(campaign, 'assists') ? beat : undefined;
}

/** The other way to do the story's current beat, once the pilot has chosen it. */
export function chosenOtherWay(campaign: ForkState): OtherWay | undefined {
  const fork = campaign.assists.way === 'other' ? currentFork(campaign) : undefined;
  return fork && OTHER_WAYS[fork];
}

/** The scene that is playing. */
export function stagedClimax(campaign: CampaignState): Climax | undefined {
  const { assists, world, visit, flight } = campaign;
  if (assists.climax?.world !== world) return undefined;
  return flight.player.hull > 0 && !isOnLocalJob(campaign) && !visit.race && !visit.battle ? assists.climax : undefined;
}
