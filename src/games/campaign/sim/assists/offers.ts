// What is on offer for an assignment: help, another way, or advice on a refit.

import { OTHER_WAYS, type ForkId } from '../../content/story/other-ways';
import { hasFeature } from '../../content/rulesets';
import type { Assignment, CampaignState } from '../state';
import { canAskForHelp, currentFork, isAided, isHelpDue } from './queries';
import { shortfallFor, type Shortfall } from './strength';

export type AssistOffer =
  | { kind: 'help'; assignment: Assignment; aided: boolean }
  | { kind: 'ways'; fork: ForkId }
  | ({ kind: 'refit' } & Shortfall);

/** Only the story's jobs are judged, since a contract is the pilot's own choice. */
export function storyShortfall(campaign: CampaignState, assignment: Assignment): Shortfall | undefined {
  return assignment.id === 0 && hasFeature(campaign, 'assists') ? shortfallFor(campaign, assignment) : undefined;
}

/** The offer that waits for an answer. The card leads to it in place of the job. */
export function dueOffer(campaign: CampaignState, assignment: Assignment): AssistOffer | undefined {
  const { way, refit } = campaign.assists;
  if (isHelpDue(campaign, assignment)) return { kind: 'help', assignment, aided: isAided(campaign, assignment.id) };
  const fork = assignment.id === 0 && way === null && currentFork(campaign);
  if (fork) return { kind: 'ways', fork };
  const shortfall = refit === null && storyShortfall(campaign, assignment);
  return shortfall ? { kind: 'refit', ...shortfall } : undefined;
}

/** The offer that waits, or else one that the pilot has answered and may take up again. */
export function openOffer(campaign: CampaignState, assignment: Assignment): AssistOffer | undefined {
  if (campaign.attempt?.id === assignment.id) return undefined;
  const due = dueOffer(campaign, assignment);
  if (due) return due;
  if (canAskForHelp(campaign, assignment)) return { kind: 'help', assignment, aided: isAided(campaign, assignment.id) };
  const fork = assignment.id === 0 && currentFork(campaign);
  if (fork) return { kind: 'ways', fork };
  const shortfall = storyShortfall(campaign, assignment);
  return shortfall && { kind: 'refit', ...shortfall };
}

/** The price that the pilot has chosen to pay in place of the story's job. */
export function chosenPrice(campaign: CampaignState): number | undefined {
  const fork = campaign.assists.way === 'other' && currentFork(campaign);
  const way = fork && OTHER_WAYS[fork];
  return way && 'price' in way ? way.price : undefined;
}

/** Whether a job waits to be asked for. A warning that the ship is weak does not stop a pilot who flies there anyway. */
export function awaitsAnswer(campaign: CampaignState, assignment: Assignment): boolean {
  if (isHelpDue(campaign, assignment)) return true;
  if (assignment.id !== 0 || !currentFork(campaign)) return false;
  return campaign.assists.way === null || chosenPrice(campaign) !== undefined;
}
