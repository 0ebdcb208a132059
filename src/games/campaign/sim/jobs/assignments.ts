// The jobs that the pilot has in hand, the story's and contracts alike: when each begins, and what comes of it.

import { JOBS } from '../../content/jobs';
import { MERIT_REWARDS } from '../../content/ranks';
import { distance, type Point } from '@/engine/sim/vector';
import type { Landmark } from '@/space/sim/scene';
import { beginJob, endJob, jobRouteOf, stepJob } from './runner';
import { refuse, type Deal } from '../command';
import type { TickContext } from '../npc-crafts';
import { awardMerit } from '../goals';
import type { JobOutcome } from './job-rules';
import { currentBeat, nextLine, storyAssignment } from '../story/queries';
import { isOnLocalJob, type JobAttempt, type CampaignEvent, type CampaignState, type Assignment } from '../state';
import { circleAround } from '../guide/guide-step';
import { finishBeat } from '../story/progress';

/** A job begins by itself for a ship that comes this near. */
export const JOB_START_METRES = 170;

function assignmentsOf({ story, pilot }: CampaignState): Assignment[] {
  const told = storyAssignment(story);
  return told ? [told, ...pilot.contracts] : pilot.contracts;
}

/** The one that the card is leading to. */
export function trackedAssignment({ story, pilot }: CampaignState): Assignment | undefined {
  const contract = pilot.contracts.find(({ id }) => id === pilot.contractId);
  return contract ?? (pilot.following === 'story' ? storyAssignment(story) : undefined);
}

export function assignmentTitle({ job }: Assignment): string {
  return job.text ?? JOBS[job.kind].text;
}

/** A trade has no place to begin. */
export function assignmentStart({ world, job }: Assignment): Point | undefined {
  return jobRouteOf(world, job)[0];
}

/** Where the jobs of this world wait to be begun. */
export function jobStartLandmarks(campaign: CampaignState): Landmark[] {
  if (isOnLocalJob(campaign)) return [];
  return assignmentsOf(campaign).flatMap((errand) => {
    const start = errand.world === campaign.world && errand.job.kind !== 'race' && assignmentStart(errand);
    if (!start) return [];
    return {
      ...circleAround(start, JOB_START_METRES / 2),
      kind: 'job',
      label: assignmentTitle(errand),
      note: errand.id ? 'Contract' : '',
      lit: true,
    };
  });
}

/** Asked first, so that no other world's map is drawn before the jump to it. */
export function isInAnotherWorld({ world }: CampaignState, errand: Assignment): boolean {
  return errand.job.kind !== 'trade' && errand.world !== world;
}

function whyCannotBegin(campaign: CampaignState, errand: Assignment): string | null {
  const { flight, visit, pilot, story } = campaign;
  if (isInAnotherWorld(campaign, errand)) return 'It is not here';
  const start = assignmentStart(errand);
  if (campaign.attempt?.id === errand.id || isOnLocalJob(campaign) || visit.race) return 'One job at a time';
  if (errand.id === 0 && nextLine(story)) return 'Hear them out first';
  if (!start) return null;
  if (visit.docked || distance(start, flight.player) > JOB_START_METRES) return 'It is not here';
  if (visit.raid) return 'Not during a raid';
  return errand.job.kind === 'mine' && pilot.drones === 0 ? 'No drones left' : null;
}

function withAssignment(campaign: CampaignState, id: number, deal: (errand: Assignment) => Deal): Deal {
  const errand = assignmentsOf(campaign).find((one) => one.id === id);
  return errand ? deal(errand) : refuse('There is no such job');
}

function assignmentProgressOf({ pilot, story }: CampaignState, id: number): Pick<Assignment, 'failures' | 'sold'> {
  return pilot.contracts.find((contract) => contract.id === id) ?? story;
}

/** A trade that is under way steps aside, and keeps what it has sold. */
function switchToAssignment(campaign: CampaignState, errand: Assignment, events: CampaignEvent[]): void {
  if (campaign.attempt) assignmentProgressOf(campaign, campaign.attempt.id).sold = campaign.attempt.done;
  beginJob(campaign, errand, events);
}

/** A job that could be begun where the ship is, whether or not the card leads to it. */
export function assignmentInReach(campaign: CampaignState): Assignment | undefined {
  const here = (errand: Assignment | undefined): boolean =>
    !!errand && !whyCannotBegin(campaign, errand) && !!assignmentStart(errand);
  return [trackedAssignment(campaign), ...assignmentsOf(campaign)].find(here);
}

/** No job begins unasked for a ship with less than half its hull. */
export function isHullLow({ flight: { player } }: CampaignState): boolean {
  return player.hull < player.maxHull / 2;
}

export function beginAssignment(campaign: CampaignState, id: number): Deal {
  return withAssignment(campaign, id, (errand) => {
    const refusal = whyCannotBegin(campaign, errand);
    return refusal ? refuse(refusal) : { price: 0, apply: (events) => switchToAssignment(campaign, errand, events) };
  });
}

/** 0 has the card lead along the story. */
export function trackAssignment(campaign: CampaignState, id: number): Deal {
  const { pilot } = campaign;
  if (id !== 0 && !pilot.contracts.some((contract) => contract.id === id)) return refuse('There is no such job');
  return {
    price: 0,
    apply() {
      Object.assign(pilot, { contractId: id, following: id === 0 ? 'story' : pilot.following });
      campaign.bound = 0;
    },
  };
}

function removeContract({ pilot }: CampaignState, id: number): void {
  pilot.contracts = pilot.contracts.filter((contract) => contract.id !== id);
  if (pilot.contractId === id) pilot.contractId = pilot.contracts[0]?.id ?? 0;
}

/** A contract is torn up. The story's job only stops, and waits to be begun again. */
export function abandonAssignment(campaign: CampaignState, id: number): Deal {
  return withAssignment(campaign, id, () => {
    const underway = campaign.attempt?.id === id;
    if (id === 0 && !underway) return refuse('It is not under way');
    return {
      price: 0,
      apply(events) {
        if (underway) endJob(campaign, events);
        campaign.visit.halted ||= underway;
        if (id !== 0) removeContract(campaign, id);
        events.push({ type: 'notice', text: id === 0 ? 'The job will wait' : 'Contract torn up' });
      },
    };
  });
}

function resolveAttempt({ campaign, events }: TickContext, { id }: JobAttempt, verdict: NonNullable<JobOutcome>): void {
  const { pilot, visit } = campaign;
  const contract = pilot.contracts.find((one) => one.id === id);
  endJob(campaign, events);
  assignmentProgressOf(campaign, id).sold = 0;
  if (verdict !== 'won') {
    assignmentProgressOf(campaign, id).failures++;
    visit.halted = true;
    events.push({ type: 'job', stage: 'failed', text: verdict.failed });
    return;
  }
  const pay = (contract ?? currentBeat(campaign.story))?.pay;
  events.push({ type: 'job', stage: 'won', text: pay ? `Done: ${pay} to collect` : 'Done' });
  if (!contract) {
    finishBeat(campaign, events);
    return;
  }
  pilot.rewards += contract.pay;
  removeContract(campaign, id);
  awardMerit(campaign, MERIT_REWARDS.contract, events);
}

export function stepAssignments(turn: TickContext): void {
  const { campaign, events } = turn;
  const { attempt, visit, flight } = campaign;
  const verdict = attempt && stepJob(turn, attempt);
  if (verdict) resolveAttempt(turn, attempt, verdict);
  const errand = trackedAssignment(campaign);
  if (!errand || verdict || flight.player.hull <= 0 || campaign.bound || isInAnotherWorld(campaign, errand)) return;
  const start = assignmentStart(errand);
  if (start && distance(start, flight.player) > 2 * JOB_START_METRES) visit.halted = false;
  if (!visit.halted && !(start && isHullLow(campaign)) && !whyCannotBegin(campaign, errand))
    switchToAssignment(campaign, errand, events);
}
