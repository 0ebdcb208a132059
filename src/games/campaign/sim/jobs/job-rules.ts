// What every kind of job is built from.

import type { Job } from '../../content/jobs';
import type { Squad } from '@/space/content/raiders';
import { pick } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, ORIGIN, type Point } from '@/engine/sim/vector';
import type { FlightFeature } from '@/space/sim/flight-context';
import type { Marker } from '@/space/sim/scene';
import { addCraft } from '@/space/sim/spawn';
import type { Body, Craft, Raider } from '@/space/sim/state';
import type { TickContext } from '../tick-context';
import { hullFactorOf } from '../flight-rules';
import { buildRoute, jobSiteAt } from './routes';
import { approachPointsAround, patrolsOf, sendSquad } from '../world/squads';
import type { JobAttempt, CampaignState, Assignment } from '../state';
import { circleAround, type GuideStep } from '../guide/guide-step';
import type { MapKey } from '../world/current-map';

/** Each failure adds this share to a job's clock and allowances, up to a limit. */
const LEEWAY = { perFailure: 0.25, max: 2 };
/** A pilot this far from what they are looking after, or from where a job is, has left it. */
export const JOB_AREA_METRES = 1700;
const SQUAD_INTERVAL_TICKS = seconds(17);
const RAIDERS_PER_FOE = 3;
const FAULTS_TO_FAIL = 3;

/** An attempt, without the state that its kind gives it. */
export interface AttemptContext {
  campaign: CampaignState;
  attempt: Omit<JobAttempt, 'state'>;
  route: readonly Point[];
}
export type AttemptTickContext = AttemptContext & TickContext;

export type JobContext<State> = AttemptContext & { state: State };
export type JobTickContext<State> = JobContext<State> & TickContext;

/** Undefined while the job goes on. */
export type JobOutcome = 'won' | { failed: string } | undefined;

export interface JobDisplay {
  step: Pick<GuideStep, 'text' | 'word' | 'place'> & Partial<GuideStep>;
  marks: Marker[];
}

/** Shown while what is to be fought is still warping in. */
export const INBOUND_DISPLAY: JobDisplay = { step: { text: 'Here it comes', word: '', place: null }, marks: [] };

/** The rules of one kind of job. */
export interface JobRules<State> {
  /** Where it begins, and each stop after that. */
  route(map: MapKey, job: Job): Point[];
  /** Its time limit, before any leeway. */
  timeLimitSeconds?(context: AttemptContext): number;
  /** Sets the job up in the flight, and returns its first state. */
  begin(context: AttemptTickContext, assignment: Assignment): State;
  /** The id of the body that the job is about. The pilot must stay near it, and it leaves when the job ends. */
  bodyId?(state: State): number;
  /** What it does inside the flight's own tick. */
  feature?(context: JobContext<State>): FlightFeature;
  run(context: JobTickContext<State>): JobOutcome;
  /** Its step on the mission card, and its marks. Without one, the guide leads the job by itself. */
  show?(context: JobContext<State>): JobDisplay | undefined;
}

type RoutePlanner = JobRules<unknown>['route'];

export function leewayOf({ failures }: Pick<Assignment, 'failures'>): number {
  return Math.min(LEEWAY.max, 1 + failures * LEEWAY.perFailure);
}

export function routeWithLegs(legMetres: number): RoutePlanner {
  return (map, { site, count }) => buildRoute(map, site, count, legMetres);
}

export const singleStopRoute: RoutePlanner = ({ world }, { site }) => [jobSiteAt(world, site)];

export function routeStopAt({ route }: AttemptContext, index: number): Point {
  return route[Math.min(index, route.length - 1)] ?? ORIGIN;
}

export function routeMetres({ route }: AttemptContext): number {
  return route.reduce((metres, stop, index) => metres + distance(route[index - 1] ?? stop, stop), 0);
}

export function progressText({ attempt: { job } }: AttemptContext, done: number): string {
  return `${Math.min(done, job.count)}/${job.count}`;
}

/** Reports that `done` of the job's count are now done. The last of them wins it. */
export function reportProgress(context: AttemptTickContext, done: number, text: string): JobOutcome {
  if (done >= context.attempt.job.count) return 'won';
  context.events.push({ type: 'job', stage: 'progress', text: `${text} ${progressText(context, done)}` });
  return undefined;
}

/** Reports progress, with a flash at the stop that was reached. */
export function reportProgressAt(context: AttemptTickContext, { x, y }: Point, done: number, text: string): JobOutcome {
  context.events.push({ type: 'built', x, y });
  return reportProgress(context, done, text);
}

/** Reports that the pilot has now made so many mistakes. One too many fails the job. */
export function reportFault({ attempt, events }: AttemptTickContext, faults: number, text: string): JobOutcome {
  const left = Math.round(FAULTS_TO_FAIL * leewayOf(attempt)) - faults;
  if (left <= 0) return { failed: text };
  events.push({ type: 'job', stage: 'fault', text: `${text}: ${left} left` });
  return undefined;
}

/** Adds a craft for the pilot to look after. Its hull grows with the world's threat, as the raiders' do. */
export function addJobCraft(context: AttemptTickContext, model: string): Craft {
  const { attempt } = context;
  const craft = addCraft(context.flight, model, routeStopAt(context, 0));
  craft.hull = craft.maxHull = Math.round(craft.maxHull * hullFactorOf(attempt.world) * leewayOf(attempt));
  craft.heading = bearing(craft, routeStopAt(context, 1));
  return craft;
}

/** The part of a step that sends the pilot after a body, with the guns on it. */
export function chaseTarget(body: Body): Pick<GuideStep, 'place' | 'targetId'> {
  return { place: circleAround(body, body.radius), targetId: body.id };
}

export function findLiveRaider({ campaign }: AttemptContext, raiderId: number): Raider | undefined {
  return campaign.flight.raiders.find(({ id, hull }) => id === raiderId && hull > 0);
}

/** Now and then sends one of the world's squads, unless enough are out already. */
export function sendSquadIfDue(
  context: AttemptTickContext,
  at: Point,
  fits: (squad: Squad) => boolean = () => true,
): void {
  const { attempt, campaign } = context;
  const { raiders, warps, dice } = campaign.flight;
  const { foes } = attempt.job;
  attempt.squadTicks = Math.max(0, attempt.squadTicks - 1);
  if (attempt.squadTicks > 0 || raiders.length + warps.length >= foes * RAIDERS_PER_FOE - 1) return;
  const [side] = approachPointsAround(context, at);
  if (side) sendSquad(context, pick(dice, patrolsOf(campaign).filter(fits)), side, bearing(side, at));
  attempt.squadTicks = Math.round((SQUAD_INTERVAL_TICKS * leewayOf(attempt)) / Math.sqrt(foes));
}

/** Gives each raider that has just come its prey. */
export function assignPrey(
  { campaign: { flight } }: AttemptTickContext,
  preyOf: (raider: Raider) => Body = () => flight.player,
): void {
  for (const raider of flight.raiders) if (raider.preyId === 0) raider.preyId = preyOf(raider).id;
}
