// The jobs that the pilot has in hand, the story's and contracts alike: when each begins, and what comes of it.

import { JOBS } from '../../content/jobs';
import { MERITS } from '../../content/ranks';
import { distance, type Point } from '../../core/vector';
import type { Landmark } from '../../flight/scene';
import { beginJob, endJob, routeOf, runJob } from './attempts';
import { refuse, type Deal } from './command';
import type { Turn } from './crews';
import { commend } from './goals';
import type { Verdict } from './jobs/work';
import { beatOf, nextLine, storyErrand } from './script';
import { isWorking, type Attempt, type CampaignEvent, type CampaignState, type Errand } from './state';
import { within } from './step';
import { finishBeat } from './story';

/** A job begins by itself for a ship that comes this near. */
export const BEGINNING_METRES = 170;

function errandsOf({ story, pilot }: CampaignState): Errand[] {
  const told = storyErrand(story);
  return told ? [told, ...pilot.contracts] : pilot.contracts;
}

/** The one that the card is leading to. */
export function leadingErrand({ story, pilot }: CampaignState): Errand | undefined {
  const contract = pilot.contracts.find(({ id }) => id === pilot.contractId);
  return contract ?? (pilot.following === 'story' ? storyErrand(story) : undefined);
}

export function titleOf({ job }: Errand): string {
  return job.text ?? JOBS[job.kind].text;
}

/** A trade has no place to begin. */
export function startOf({ world, job }: Errand): Point | undefined {
  return routeOf(world, job)[0];
}

/** Where the jobs of this world wait to be begun. */
export function postingsOf(campaign: CampaignState): Landmark[] {
  if (isWorking(campaign)) return [];
  return errandsOf(campaign).flatMap((errand) => {
    const start = errand.world === campaign.world && errand.job.kind !== 'race' && startOf(errand);
    if (!start) return [];
    return {
      ...within(start, BEGINNING_METRES / 2),
      kind: 'job',
      label: titleOf(errand),
      note: errand.id ? 'Contract' : '',
      lit: true,
    };
  });
}

/** Asked first, so that no other world's map is drawn before the jump to it. */
export function isElsewhere({ world }: CampaignState, errand: Errand): boolean {
  return errand.job.kind !== 'trade' && errand.world !== world;
}

function whyNotNow(campaign: CampaignState, errand: Errand): string | null {
  const { flight, visit, pilot, story } = campaign;
  if (isElsewhere(campaign, errand)) return 'It is not here';
  const start = startOf(errand);
  if (campaign.attempt?.id === errand.id || isWorking(campaign) || visit.race) return 'One job at a time';
  if (errand.id === 0 && nextLine(story)) return 'Hear them out first';
  if (!start) return null;
  if (visit.docked || distance(start, flight.player) > BEGINNING_METRES) return 'It is not here';
  if (visit.raid) return 'Not during a raid';
  return errand.job.kind === 'mine' && pilot.drones === 0 ? 'No drones left' : null;
}

function withErrand(campaign: CampaignState, id: number, deal: (errand: Errand) => Deal): Deal {
  const errand = errandsOf(campaign).find((one) => one.id === id);
  return errand ? deal(errand) : refuse('There is no such job');
}

function ledgerOf({ pilot, story }: CampaignState, id: number): Pick<Errand, 'failures' | 'sold'> {
  return pilot.contracts.find((contract) => contract.id === id) ?? story;
}

/** A trade that is under way steps aside, and keeps what it has sold. */
function begin(campaign: CampaignState, errand: Errand, events: CampaignEvent[]): void {
  if (campaign.attempt) ledgerOf(campaign, campaign.attempt.id).sold = campaign.attempt.done;
  beginJob(campaign, errand, events);
}

/** A job that could be begun where the ship is, whether or not the card leads to it. */
export function errandAtHand(campaign: CampaignState): Errand | undefined {
  const here = (errand: Errand | undefined): boolean => !!errand && !whyNotNow(campaign, errand) && !!startOf(errand);
  return [leadingErrand(campaign), ...errandsOf(campaign)].find(here);
}

/** No job begins unasked for a ship with less than half its hull. */
export function isBattered({ flight: { player } }: CampaignState): boolean {
  return player.hull < player.maxHull / 2;
}

export function beginErrand(campaign: CampaignState, id: number): Deal {
  return withErrand(campaign, id, (errand) => {
    const refusal = whyNotNow(campaign, errand);
    return refusal ? refuse(refusal) : { price: 0, apply: (events) => begin(campaign, errand, events) };
  });
}

/** 0 has the card lead along the story. */
export function pursue(campaign: CampaignState, id: number): Deal {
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

function strikeOff({ pilot }: CampaignState, id: number): void {
  pilot.contracts = pilot.contracts.filter((contract) => contract.id !== id);
  if (pilot.contractId === id) pilot.contractId = pilot.contracts[0]?.id ?? 0;
}

/** A contract is torn up. The story's job only stops, and waits to be begun again. */
export function abandon(campaign: CampaignState, id: number): Deal {
  return withErrand(campaign, id, () => {
    const underway = campaign.attempt?.id === id;
    if (id === 0 && !underway) return refuse('It is not under way');
    return {
      price: 0,
      apply(events) {
        if (underway) endJob(campaign, events);
        campaign.visit.halted ||= underway;
        if (id !== 0) strikeOff(campaign, id);
        events.push({ type: 'notice', text: id === 0 ? 'The job will wait' : 'Contract torn up' });
      },
    };
  });
}

function settle({ campaign, events }: Turn, { id }: Attempt, verdict: NonNullable<Verdict>): void {
  const { pilot, visit } = campaign;
  const contract = pilot.contracts.find((one) => one.id === id);
  endJob(campaign, events);
  ledgerOf(campaign, id).sold = 0;
  if (verdict !== 'won') {
    ledgerOf(campaign, id).failures++;
    visit.halted = true;
    events.push({ type: 'job', stage: 'failed', text: verdict.failed });
    return;
  }
  const pay = (contract ?? beatOf(campaign.story))?.pay;
  events.push({ type: 'job', stage: 'won', text: pay ? `Done: ${pay} to collect` : 'Done' });
  if (!contract) {
    finishBeat(campaign, events);
    return;
  }
  pilot.rewards += contract.pay;
  strikeOff(campaign, id);
  commend(campaign, MERITS.contract, events);
}

export function runErrands(turn: Turn): void {
  const { campaign, events } = turn;
  const { attempt, visit, flight } = campaign;
  const verdict = attempt && runJob(turn, attempt);
  if (verdict) settle(turn, attempt, verdict);
  const errand = leadingErrand(campaign);
  if (!errand || verdict || flight.player.hull <= 0 || campaign.bound || isElsewhere(campaign, errand)) return;
  const start = startOf(errand);
  if (start && distance(start, flight.player) > 2 * BEGINNING_METRES) visit.halted = false;
  if (!visit.halted && !(start && isBattered(campaign)) && !whyNotNow(campaign, errand))
    begin(campaign, errand, events);
}
