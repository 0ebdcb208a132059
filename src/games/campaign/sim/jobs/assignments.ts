// The jobs that the pilot has in hand, the story's and contracts alike: when each begins, and what comes of it.

import { distance, type Point } from '@/engine/sim/vector';
import { MERIT_REWARDS } from '../../content/ranks';
import { refuse, accept, type Deal } from '../command';
import { endEncounter } from '../discovery/runner';
import { awardMerit } from '../goals';
import type { JobTitle, Refusal } from '../messages';
import {
  isOnLocalJob,
  type TickContext,
  type JobAttempt,
  type CampaignEvent,
  type CampaignState,
  type Assignment,
} from '../state';
import { creditContract } from '../stations/clients';
import { finishBeat } from '../story/progress';
import { nextLine, storyAssignment, storyPosition } from '../story/queries';
import { tradesInHand } from './deliveries';
import type { JobOutcome } from './job-rules';
import { beginJob, endJob, jobRouteOf, stepJob } from './runner';
import { awaitsAnswer, chosenPrice } from '../assists/offers';
import {
  chosenOtherWay,
  currentFork,
  forgetHelp,
  isAided,
  isHelpDue,
  stagedClimax,
  waitsForLines,
} from '../assists/queries';
import { assistPhrase } from '../assists/state';

/** A job begins by itself for a ship that comes this near. */
export const JOB_START_METRES = 170;

export function assignmentsOf(campaign: CampaignState): Assignment[] {
  const storyJob = storyAssignment(campaign);
  return [...(storyJob ? [storyJob] : []), ...campaign.pilot.contracts];
}

/** The assignment that the mission card is leading to. */
export function trackedAssignment(campaign: CampaignState): Assignment | undefined {
  const { pilot } = campaign;
  const contract = pilot.contracts.find(({ id }) => id === pilot.contractId);
  return contract ?? (pilot.following === 'story' ? storyAssignment(campaign) : undefined);
}

export function jobTitleOf(campaign: CampaignState, { id, job }: Assignment): JobTitle {
  const { beat } = storyPosition(campaign);
  const fork = id === 0 && chosenOtherWay(campaign) && currentFork(campaign);
  if (fork) return { id: 'storyJob', beat: `${fork}Otherwise` };
  return id === 0 && beat && 'job' in beat ? { id: 'storyJob', beat: beat.id } : { id: 'contract', kind: job.kind };
}

/** Where a job begins, which is the same under every ruleset. A trade has no such place. */
export function assignmentStart({ world, job }: Assignment): Point | undefined {
  return jobRouteOf(world, job, 'original')[0];
}

/** Check this before asking where a job starts, which would generate the other world's map before the jump to it. */
export function isInAnotherWorld({ world }: CampaignState, assignment: Assignment): boolean {
  return assignment.job.kind !== 'trade' && assignment.world !== world;
}

function whyCannotBegin(campaign: CampaignState, assignment: Assignment): Refusal | null {
  const { flight, visit, pilot } = campaign;
  if (isInAnotherWorld(campaign, assignment)) return 'notHere';
  const start = assignmentStart(assignment);
  if (campaign.attempt?.id === assignment.id || isOnLocalJob(campaign) || visit.race || visit.battle)
    return 'oneJobAtATime';
  if (stagedClimax(campaign)) return assistPhrase('watchFirst');
  if (assignment.id === 0 && waitsForLines(campaign) && nextLine(campaign)) return 'listenFirst';
  if (!start) return null;
  if (visit.docked || distance(start, flight.player) > JOB_START_METRES) return 'notHere';
  if (visit.raid) return 'duringRaid';
  return assignment.job.kind === 'mine' && pilot.drones === 0 ? 'noDrones' : null;
}

function findAssignment(campaign: CampaignState, id: number): Assignment | undefined {
  return assignmentsOf(campaign).find((one) => one.id === id);
}

function assignmentProgressOf({ pilot, story }: CampaignState, id: number): Pick<Assignment, 'failures' | 'sold'> {
  return pilot.contracts.find((contract) => contract.id === id) ?? story;
}

/** A trade that is under way is set aside, and keeps what it has sold. */
function switchToAssignment(campaign: CampaignState, assignment: Assignment, events: CampaignEvent[]): void {
  const { attempt } = campaign;
  if (attempt?.state.kind === 'trade') assignmentProgressOf(campaign, attempt.id).sold = attempt.state.sold;
  // To begin a race or a stealth run is to choose it over the price.
  if (assignment.id === 0 && currentFork(campaign) && (!chosenOtherWay(campaign) || chosenPrice(campaign)))
    campaign.assists.way = 'usual';
  // An encounter clears away every body that came after it, so it has to end before the job brings its own.
  if (assignment.job.kind !== 'trade') endEncounter({ campaign, events });
  beginJob(campaign, assignment, events);
}

/** A job that could be begun where the ship is, whether or not the card leads to it. */
export function assignmentInReach(campaign: CampaignState): Assignment | undefined {
  const here = (assignment: Assignment | undefined): boolean =>
    !!assignment && !whyCannotBegin(campaign, assignment) && !!assignmentStart(assignment);
  return [trackedAssignment(campaign), ...assignmentsOf(campaign)].find(here);
}

/** No job begins unasked for a ship with less than half its hull. */
export function isHullLow({ flight: { player } }: CampaignState): boolean {
  return player.hull < player.maxHull / 2;
}

export function beginAssignment(campaign: CampaignState, id: number): Deal {
  const assignment = findAssignment(campaign, id);
  if (!assignment) return refuse('noSuchJob');
  const refusal = whyCannotBegin(campaign, assignment);
  return refusal ? refuse(refusal) : accept(0, (events) => switchToAssignment(campaign, assignment, events));
}

/** Has the mission card lead to a contract, or along the story for id 0. */
export function trackAssignment(campaign: CampaignState, id: number): Deal {
  const { pilot } = campaign;
  if (id !== 0 && !pilot.contracts.some((contract) => contract.id === id)) return refuse('noSuchJob');
  return accept(0, () => {
    Object.assign(pilot, { contractId: id, following: id === 0 ? 'story' : pilot.following });
    campaign.bound = 0;
  });
}

function removeContract(campaign: CampaignState, id: number): void {
  const { pilot } = campaign;
  forgetHelp(campaign, id);
  pilot.contracts = pilot.contracts.filter((contract) => contract.id !== id);
  if (pilot.contractId === id) pilot.contractId = pilot.contracts[0]?.id ?? 0;
}

/** A contract is torn up. The story's job only stops, and waits to be begun again. */
export function abandonAssignment(campaign: CampaignState, id: number): Deal {
  if (!findAssignment(campaign, id)) return refuse('noSuchJob');
  const underway = campaign.attempt?.id === id;
  if (id === 0 && !underway) return refuse('notUnderWay');
  return accept(0, (events) => {
    if (underway) endJob(campaign, events);
    campaign.visit.halted ||= underway;
    if (id !== 0) removeContract(campaign, id);
    events.push({ type: 'notice', notice: id === 0 ? 'jobWaits' : 'contractTornUp' });
  });
}

function payForAssignment({ campaign, events }: TickContext, id: number): void {
  const { pilot } = campaign;
  const contract = pilot.contracts.find((one) => one.id === id);
  const pay = (contract ?? storyPosition(campaign).beat)?.pay ?? 0;
  assignmentProgressOf(campaign, id).sold = 0;
  events.push({ type: 'job', stage: 'won', notice: { id: 'jobDone', pay } });
  if (!contract) return finishBeat(campaign, events);
  pilot.rewards += contract.pay;
  removeContract(campaign, id);
  awardMerit(campaign, MERIT_REWARDS.contract, events);
  creditContract(campaign, contract, events);
}

function resolveAttempt(context: TickContext, { id }: JobAttempt, outcome: NonNullable<JobOutcome>): void {
  const { campaign, events } = context;
  endJob(campaign, events);
  if (outcome === 'won') return payForAssignment(context, id);
  const progress = assignmentProgressOf(campaign, id);
  progress.sold = 0;
  progress.failures++;
  campaign.visit.halted = true;
  events.push({ type: 'job', stage: 'failed', notice: outcome });
  const failed = findAssignment(campaign, id);
  if (failed && isHelpDue(campaign, failed))
    events.push({ type: 'assists', kind: 'offered', job: failed.job.kind, aided: isAided(campaign, id) });
}

/** A trade can be filled while it is not the job under way. */
function payForFilledTrades(context: TickContext): void {
  for (const { id, job, sold } of tradesInHand(context.campaign)) if (sold >= job.count) payForAssignment(context, id);
}

export function stepAssignments(context: TickContext): void {
  const { campaign, events } = context;
  const { attempt, visit, flight } = campaign;
  const outcome = attempt && stepJob(context, attempt);
  if (outcome) resolveAttempt(context, attempt, outcome);
  if (visit.docked) payForFilledTrades(context);
  const assignment = trackedAssignment(campaign);
  if (!assignment || outcome || flight.player.hull <= 0 || campaign.bound || isInAnotherWorld(campaign, assignment))
    return;
  const start = assignmentStart(assignment);
  if (start && distance(start, flight.player) > 2 * JOB_START_METRES) visit.halted = false;
  const unready = start && (isHullLow(campaign) || visit.encounter?.started);
  if (visit.halted || unready || awaitsAnswer(campaign, assignment)) return;
  if (!whyCannotBegin(campaign, assignment)) switchToAssignment(campaign, assignment, events);
}
