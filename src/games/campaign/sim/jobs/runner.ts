// Runs the one job that is under way, whatever its kind, and clears up after it.

import { JOBS, type Job, type JobKind } from '../../content/jobs';
import { worldAt } from '@/space/content/worlds';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';
import type { FlightConfig } from '@/space/sim/flight-context';
import type { Marker } from '@/space/sim/scene';
import { bodiesOf, isFlagshipPart, isRaider, type Body } from '@/space/sim/state';
import { pausedFlight } from '@/space/sim/step';
import type { TickContext } from '../npc-crafts';
import { flagshipJob, raceJob, tradeJob } from './kinds/flagship-race-trade';
import { courierJob } from './kinds/courier';
import { defendJob } from './kinds/defend';
import { eliteJob } from './kinds/elite';
import { escortJob } from './kinds/escort';
import { huntJob } from './kinds/hunt';
import { lureJob } from './kinds/lure';
import { mineJob } from './kinds/mine';
import { recoverJob } from './kinds/recover';
import { scanJob } from './kinds/scan';
import { surveyJob } from './kinds/survey';
import {
  JOB_AREA_METRES,
  leewayOf,
  type JobContext,
  type JobTickContext,
  type JobOutcome,
  type JobRules,
} from './job-rules';
import { recallDrones } from '../economy/mining-drones';
import { endRace } from '../world/ring-race';
import { settingOf } from '../flight-rules';
import { isOnLocalJob, type JobAttempt, type CampaignEvent, type CampaignState, type Assignment } from '../state';
import type { GuideStep } from '../guide/guide-step';

/** The card shows a job's clock once it is under this. */
const SHOW_CLOCK_UNDER_SECONDS = 100;
const FIRST_SQUAD_TICKS = seconds(4);

const JOB_RULES: Readonly<Record<JobKind, JobRules>> = {
  survey: surveyJob,
  hunt: huntJob,
  mine: mineJob,
  scan: scanJob,
  courier: courierJob,
  recover: recoverJob,
  defend: defendJob,
  race: raceJob,
  elite: eliteJob,
  trade: tradeJob,
  escort: escortJob,
  flagship: flagshipJob,
  lure: lureJob,
};

const routeCache = new Map<string, Point[]>();

export function jobRouteOf(world: number, job: Job): readonly Point[] {
  const key = `${world} ${job.kind} ${job.site} ${job.count}`;
  const route = routeCache.get(key) ?? JOB_RULES[job.kind].route(world, job);
  routeCache.set(key, route);
  return route;
}

function jobContextOf(campaign: CampaignState, attempt: JobAttempt): JobContext {
  return { campaign, attempt, route: jobRouteOf(attempt.world, attempt.job) };
}

/** Infinity for a job with no clock. Where there are flares, it allows for sheltering from them. */
function secondsLeft(campaign: CampaignState, attempt: JobAttempt): number {
  const allowed = JOB_RULES[attempt.job.kind].timeLimitSeconds?.(jobContextOf(campaign, attempt)) ?? Infinity;
  const sheltering = worldAt(attempt.world).law.flares ? 1.3 : 1;
  return Math.ceil(allowed * sheltering * leewayOf(attempt) - attempt.ticks * TICK_SECONDS);
}

/** A count stays beside the clock, and a word gives way to it. */
export function withClock(campaign: CampaignState, attempt: JobAttempt, word: string): string {
  const left = secondsLeft(campaign, attempt);
  const [count] = /^[\d/%]+/.exec(word) ?? [];
  return left < SHOW_CLOCK_UNDER_SECONDS ? `${count ? `${count} · ` : ''}${left} s` : word;
}

export function beginJob(
  campaign: CampaignState,
  { id, world, job, failures, sold }: Assignment,
  events: CampaignEvent[],
): void {
  const clocks = { ticks: 0, squadTicks: FIRST_SQUAD_TICKS, timer: 0 };
  const attempt = {
    id,
    world,
    job: { ...job },
    failures,
    sold,
    firstId: campaign.flight.nextId,
    ...clocks,
    done: sold,
    faults: 0,
    rounds: 0,
    stage: 0,
    meter: 0,
    bodyId: 0,
    aim: { x: 0, y: 0 },
  };
  campaign.attempt = attempt;
  if (job.kind !== 'trade') Object.assign(campaign.visit, { course: null, halted: false });
  const flight = pausedFlight(campaign.flight, settingOf(campaign).rules);
  JOB_RULES[job.kind].begin?.({ ...jobContextOf(campaign, attempt), flight, events });
  events.push({ type: 'job', stage: 'begun', text: activeJobDisplay(campaign)?.step.byHand ?? JOBS[job.kind].how });
}

export function withJobFeature(campaign: CampaignState, setting: FlightConfig): FlightConfig {
  const { attempt } = campaign;
  const feature = attempt && JOB_RULES[attempt.job.kind].feature?.(jobContextOf(campaign, attempt));
  return feature ? { ...setting, features: [...setting.features, feature] } : setting;
}

/** The card's step and the marks in the world. */
export function activeJobDisplay(campaign: CampaignState): { step: GuideStep; marks: Marker[] } | undefined {
  const { attempt } = campaign;
  const shown = attempt && JOB_RULES[attempt.job.kind].show(jobContextOf(campaign, attempt));
  if (!shown) return undefined;
  const { name, how } = JOBS[attempt.job.kind];
  const word = withClock(campaign, attempt, shown.step.word);
  return { step: { kind: name, order: null, byHand: how, ...shown.step, word }, marks: shown.marks };
}

function hasLeftJobArea(shift: JobTickContext): boolean {
  const { campaign, attempt, route } = shift;
  if (campaign.visit.docked) return true;
  // A hunt and a race go wherever their quarry does, and end by their own rules.
  if (attempt.job.kind === 'hunt' || attempt.job.kind === 'race') return false;
  const body = attempt.bodyId === 0 ? undefined : bodiesOf(campaign.flight).find(({ id }) => id === attempt.bodyId);
  const places = attempt.bodyId === 0 ? route : [body ?? campaign.flight.player];
  return places.every((place) => distance(place, campaign.flight.player) > JOB_AREA_METRES);
}

export function stepJob(turn: TickContext, attempt: JobAttempt): JobOutcome {
  const { campaign } = turn;
  const shift = { ...turn, ...jobContextOf(campaign, attempt) };
  attempt.ticks++;
  if (isOnLocalJob(campaign)) {
    if (campaign.flight.player.hull <= 0) return { failed: 'Ship lost' };
    if (hasLeftJobArea(shift)) return { failed: 'You left the job' };
  }
  return (
    JOB_RULES[attempt.job.kind].run(shift) ??
    (secondsLeft(campaign, attempt) <= 0 ? { failed: 'Out of time' } : undefined)
  );
}

/** Whatever the job brought jumps away. A raider that is already dying is left to blow up, and to pay. */
export function endJob(campaign: CampaignState, events: CampaignEvent[]): void {
  const { attempt, flight, visit } = campaign;
  const working = isOnLocalJob(campaign);
  campaign.attempt = null;
  if (!attempt || !working) return;
  const stays = (body: Body): boolean =>
    isRaider(body)
      ? body.id < attempt.firstId || (body.kind === 'raider' && body.fuse !== null)
      : body.id !== attempt.bodyId && !isFlagshipPart(body);
  for (const { x, y } of bodiesOf(flight).filter((body) => !stays(body))) events.push({ type: 'departed', x, y });
  flight.raiders = flight.raiders.filter(stays);
  flight.crafts = flight.crafts.filter(stays);
  flight.rocks = flight.rocks.filter(stays);
  Object.assign(flight, { warps: [], duel: null, shots: flight.shots.filter(({ side }) => side === 'player') });
  visit.formation = false;
  if (attempt.job.kind === 'mine') recallDrones(campaign);
  endRace(campaign, events);
}
