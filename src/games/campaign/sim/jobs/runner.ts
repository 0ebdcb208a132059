// Runs the one job that is under way, whatever its kind, and clears up after it.

import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import type { FlightConfig } from '@/space/sim/flight-context';
import type { Marker } from '@/space/sim/scene';
import { isFlagshipPart, isRaider } from '@/space/sim/body-kinds';
import { bodiesOf, type Body } from '@/space/sim/state';
import { pausedFlight } from '@/space/sim/step';
import type { Job, JobKind } from '../../content/jobs';
import type { RulesetId } from '../../content/rulesets';
import { recallDrones } from '../economy/mining-drones';
import { settingOf } from '../flight-rules';
import type { GuideStep } from '../guide/guide-step';
import type { StepStatus } from '../messages';
import {
  isOnLocalJob,
  type TickContext,
  type JobAttempt,
  type CampaignEvent,
  type CampaignState,
  type Assignment,
} from '../state';
import { endRace } from '../world/ring-race';
import { JOB_AREA_METRES } from './job-helpers';
import type { JobContext, JobOutcome, JobRules, AttemptContext } from './job-rules';
import { courierJob } from './kinds/courier';
import { defendJob } from './kinds/defend';
import { eliteJob } from './kinds/elite';
import { escortJob } from './kinds/escort';
import { flagshipJob } from './kinds/flagship';
import { huntJob } from './kinds/hunt';
import { lureJob } from './kinds/lure';
import { mineJob } from './kinds/mine';
import { raceJob } from './kinds/race';
import { recoverJob } from './kinds/recover';
import { scanJob } from './kinds/scan';
import { surveyJob } from './kinds/survey';
import { tradeJob } from './kinds/trade';
import { buildRoute } from './routes';
import { difficultyOf, isAided } from '../assists/queries';

/** The card shows a job's clock once it is under this. */
const SHOW_CLOCK_UNDER_SECONDS = 100;
const FIRST_SQUAD_TICKS = seconds(4);
/** Each failure adds this share to a job's leeway, up to a limit. */
const LEEWAY = { perFailure: 0.25, max: 2 };
const AIDED_CLOCK_FACTOR = 2;

const JOB_RULES: { readonly [Kind in JobKind]: JobRules<Kind> } = {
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

/** A kind's rules must be given only that kind's state. The save schema checks that an attempt's job and state agree. */
const rulesFor = ({ kind }: Job): JobRules<JobKind> => JOB_RULES[kind];

const routeCache = new Map<string, Point[]>();

export function jobRouteOf(world: number, job: Job, ruleset: RulesetId): readonly Point[] {
  const key = `${ruleset} ${world} ${job.kind} ${job.site} ${job.count}`;
  const [rules, map] = [rulesFor(job), { ruleset, world }];
  const route =
    routeCache.get(key) ??
    rules.route?.(map, job) ??
    buildRoute(map, job.site, rules.legMetres ? job.count : 0, rules.legMetres ?? 0);
  routeCache.set(key, route);
  return route;
}

function termsOf(
  campaign: CampaignState,
  { id, failures }: Pick<Assignment, 'id' | 'failures'>,
): Pick<AttemptContext, 'leeway' | 'aided'> {
  const leeway = Math.min(LEEWAY.max, 1 + failures * LEEWAY.perFailure) * difficultyOf(campaign).leeway;
  return { leeway, aided: isAided(campaign, id) };
}

function attemptContextOf(campaign: CampaignState, attempt: AttemptContext['attempt']): AttemptContext {
  const { leeway, aided } = termsOf(campaign, attempt);
  return { campaign, attempt, leeway, aided, route: jobRouteOf(attempt.world, attempt.job, attempt.ruleset) };
}

function jobContextOf(campaign: CampaignState, attempt: JobAttempt): JobContext<JobKind> {
  return { ...attemptContextOf(campaign, attempt), state: attempt.state };
}

/** The id of the body that a job is about, or 0. */
export function jobBodyId({ job, state }: JobAttempt): number {
  return rulesFor(job).bodyId?.(state) ?? 0;
}

type ClockContext = Pick<AttemptContext, 'route' | 'leeway' | 'aided'> & {
  attempt: Pick<JobAttempt, 'job' | 'world' | 'ticks'>;
};

/** The time left, or Infinity for a job with no limit. A world with flares allows extra, for sheltering. */
function secondsLeftIn({ attempt, route, leeway, aided }: ClockContext): number {
  const metres = route.reduce((sum, stop, index) => sum + distance(route[index - 1] ?? stop, stop), 0);
  const allowed = rulesFor(attempt.job).timeLimitSeconds?.(metres, attempt.job) ?? Infinity;
  const sheltering = worldAt(attempt.world).law.flares ? 1.3 : 1;
  return Math.ceil(allowed * sheltering * leeway * (aided ? AIDED_CLOCK_FACTOR : 1) - attempt.ticks * TICK_SECONDS);
}

/** An assignment's clock runs only while it is under way. Until then it shows the whole time allowed. */
export function clockOf(campaign: CampaignState, assignment: Assignment): { secondsLeft: number; running: boolean } {
  const { attempt, ruleset } = campaign;
  const { id, world, job } = assignment;
  if (attempt?.id === id) return { secondsLeft: secondsLeftIn(attemptContextOf(campaign, attempt)), running: true };
  const terms = { route: jobRouteOf(world, job, ruleset), ...termsOf(campaign, assignment) };
  return { secondsLeft: secondsLeftIn({ attempt: { job, world, ticks: 0 }, ...terms }), running: false };
}

/** Adds the job's clock to a step, once time is short. */
export function withClock(campaign: CampaignState, attempt: JobAttempt, step: GuideStep): GuideStep {
  const left = secondsLeftIn(attemptContextOf(campaign, attempt));
  return { ...step, secondsLeft: left < SHOW_CLOCK_UNDER_SECONDS ? left : undefined };
}

export function beginJob(campaign: CampaignState, assignment: Assignment, events: CampaignEvent[]): void {
  const { id, world, job, failures } = assignment;
  const { ruleset } = campaign;
  const firstId = campaign.flight.nextId;
  const attempt = { id, world, job: { ...job }, failures, ruleset, firstId, ticks: 0, squadTicks: FIRST_SQUAD_TICKS };
  if (job.kind !== 'trade') Object.assign(campaign.visit, { course: null, halted: false });
  const flight = pausedFlight(campaign.flight, settingOf(campaign).rules);
  const state = rulesFor(job).begin({ ...attemptContextOf(campaign, attempt), flight, events }, assignment);
  campaign.attempt = { ...attempt, state };
  const advice = activeJobDisplay(campaign)?.step.advice ?? job.kind;
  events.push({ type: 'job', stage: 'begun', notice: { id: 'advice', advice } });
}

export function withJobFeature(campaign: CampaignState, config: FlightConfig): FlightConfig {
  const { attempt } = campaign;
  const feature = attempt && rulesFor(attempt.job).feature?.(jobContextOf(campaign, attempt));
  return feature ? { ...config, features: [...config.features, feature] } : config;
}

/** The active job's step on the mission card, and its marks in the world. */
export function activeJobDisplay(campaign: CampaignState): { step: GuideStep; marks: Marker[] } | undefined {
  const { attempt } = campaign;
  const shown = attempt && rulesFor(attempt.job).show?.(jobContextOf(campaign, attempt));
  if (!shown) return undefined;
  const { kind, count: total } = attempt.job;
  const { done, marks = [], ...step } = shown;
  const status: StepStatus = done === undefined ? null : { id: 'progress', done: Math.min(done, total), total };
  return { step: withClock(campaign, attempt, { kind, status, advice: kind, ...step }), marks };
}

function hasLeftJobArea(campaign: CampaignState, attempt: JobAttempt, route: readonly Point[]): boolean {
  if (campaign.visit.docked) return true;
  // A hunt and a race go wherever their quarry does, and end by their own rules.
  if (attempt.job.kind === 'hunt' || attempt.job.kind === 'race') return false;
  const bodyId = jobBodyId(attempt);
  const body = bodyId === 0 ? undefined : bodiesOf(campaign.flight).find(({ id }) => id === bodyId);
  const places = bodyId === 0 ? route : [body ?? campaign.flight.player];
  return places.every((place) => distance(place, campaign.flight.player) > JOB_AREA_METRES);
}

export function stepJob(context: TickContext, attempt: JobAttempt): JobOutcome {
  const { campaign } = context;
  const job = jobContextOf(campaign, attempt);
  attempt.ticks++;
  if (isOnLocalJob(campaign)) {
    if (campaign.flight.player.hull <= 0) return 'shipLost';
    if (hasLeftJobArea(campaign, attempt, job.route)) return 'leftJob';
  }
  return rulesFor(attempt.job).run({ ...context, ...job }) ?? (secondsLeftIn(job) <= 0 ? 'outOfTime' : undefined);
}

/** Ends the attempt, and removes whatever it brought. A raider that is already dying is left to blow up, and to pay. */
export function endJob(campaign: CampaignState, events: CampaignEvent[]): void {
  const { attempt, flight, visit } = campaign;
  const wasLocal = isOnLocalJob(campaign);
  campaign.attempt = null;
  if (!attempt || !wasLocal) return;
  const stays = (body: Body): boolean =>
    isRaider(body)
      ? body.id < attempt.firstId || (body.kind === 'raider' && body.fuse !== null)
      : body.id !== jobBodyId(attempt) && !isFlagshipPart(body);
  for (const { x, y } of bodiesOf(flight).filter((body) => !stays(body))) events.push({ type: 'departed', x, y });
  flight.raiders = flight.raiders.filter(stays);
  flight.crafts = flight.crafts.filter(stays);
  flight.rocks = flight.rocks.filter(stays);
  Object.assign(flight, { warps: [], duel: null, shots: flight.shots.filter(({ side }) => side === 'player') });
  visit.formation = false;
  if (attempt.job.kind === 'mine') recallDrones(campaign);
  endRace(campaign, events);
}
