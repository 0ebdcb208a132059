// What every kind of job is built from.

import type { Job } from '../../content/jobs';
import type { Squad } from '@/space/content/raiders';
import { worldAt } from '@/space/content/worlds';
import { pick } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, ORIGIN, type Point } from '@/engine/sim/vector';
import type { FlightFeature } from '@/space/sim/flight-context';
import type { Marker } from '@/space/sim/scene';
import { addCraft } from '@/space/sim/spawn';
import type { Body, Craft, Raider } from '@/space/sim/state';
import { findCraft, type TickContext } from '../npc-crafts';
import { hullFactorOf } from '../flight-rules';
import { buildRoute, jobSpotAt } from './routes';
import { approachPointsAround, sendSquad } from '../world/squads';
import type { JobAttempt, CampaignState, Assignment } from '../state';
import { circleAround, type GuideStep } from '../guide/guide-step';

/** Each failure adds this share to a job's clock and allowances, up to a limit. */
const LEEWAY = { perFailure: 0.25, max: 2 };
/** A pilot this far from what they are looking after, or from where a job is, has left it. */
export const JOB_AREA_METRES = 1700;
const SQUAD_INTERVAL_TICKS = seconds(17);
const RAIDERS_PER_FOE = 3;

/** A job as the card sees it. */
export interface JobContext {
  campaign: CampaignState;
  attempt: JobAttempt;
  route: readonly Point[];
}

/** A job in the second half of a tick. */
export type JobTickContext = JobContext & TickContext;

/** Nothing while it goes on. */
export type JobOutcome = 'won' | { failed: string } | undefined;

export interface JobDisplay {
  step: Pick<GuideStep, 'text' | 'word' | 'place'> & Partial<GuideStep>;
  marks: Marker[];
}

/** While what is to be fought is still warping in. */
export const INBOUND_DISPLAY: JobDisplay = { step: { text: 'Here it comes', word: '', place: null }, marks: [] };

export interface JobRules {
  /** Where it begins, and each stop after that. */
  route(world: number, job: Job): Point[];
  /** Its time limit, before any leeway. */
  timeLimitSeconds?(post: JobContext): number;
  begin?(shift: JobTickContext): void;
  /** What it does inside the flight's own tick. */
  feature?(post: JobContext): FlightFeature;
  run(shift: JobTickContext): JobOutcome;
  /** Nothing for a job that the guide leads by itself. */
  show(post: JobContext): JobDisplay | undefined;
}

export function leewayOf({ failures }: Assignment): number {
  return Math.min(LEEWAY.max, 1 + failures * LEEWAY.perFailure);
}

export function routeWithLegs(legMetres: number): JobRules['route'] {
  return (world, { site, count }) => buildRoute(world, site, count, legMetres);
}

export const singleStopRoute: JobRules['route'] = (world, { site }) => [jobSpotAt(world, site)];

export function routeStopAt({ route }: Pick<JobContext, 'route'>, index: number): Point {
  return route[Math.min(index, route.length - 1)] ?? ORIGIN;
}

export function nextStop(post: JobContext): Point {
  return routeStopAt(post, post.attempt.done + 1);
}

export function routeMetres({ route }: JobContext): number {
  return route.reduce((metres, stop, index) => metres + distance(route[index - 1] ?? stop, stop), 0);
}

export function progressText({ done, job }: JobAttempt): string {
  return `${Math.min(done, job.count)}/${job.count}`;
}

/** One more of its count is done. */
export function countProgress({ attempt, events }: JobTickContext, text: string): JobOutcome {
  attempt.done++;
  if (attempt.done >= attempt.job.count) return 'won';
  events.push({ type: 'job', stage: 'progress', text: `${text} ${progressText(attempt)}` });
  return undefined;
}

/** Scores, with a flash at the stop that was reached. */
export function countProgressAt(shift: JobTickContext, { x, y }: Point, text: string): JobOutcome {
  shift.events.push({ type: 'built', x, y });
  return countProgress(shift, text);
}

/** A slip, of which a few are forgiven. */
export function countFault({ attempt, events }: JobTickContext, text: string, allowed: number): JobOutcome {
  const left = Math.round(allowed * leewayOf(attempt)) - ++attempt.faults;
  if (left <= 0) return { failed: text };
  events.push({ type: 'job', stage: 'fault', text: `${text}: ${left} left` });
  return undefined;
}

/** What the pilot is to look after, made as much tougher as the world's raiders are. */
export function addJobCraft(shift: JobTickContext, model: string): Craft {
  const { attempt } = shift;
  const craft = addCraft(shift.flight, model, routeStopAt(shift, 0));
  craft.hull = craft.maxHull = Math.round(craft.maxHull * hullFactorOf(attempt.world) * leewayOf(attempt));
  craft.heading = bearing(craft, routeStopAt(shift, 1));
  attempt.bodyId = craft.id;
  return craft;
}

export function jobCraftOf({ campaign, attempt }: JobContext): Craft | undefined {
  return findCraft(campaign.flight, attempt.bodyId);
}

/** For a job that has nothing to show without its charge. */
export function withJobCraft(show: (post: JobContext, charge: Craft) => JobDisplay): JobRules['show'] {
  return (post) => {
    const charge = jobCraftOf(post);
    return charge && show(post, charge);
  };
}

/** The part of a step that sends the pilot after a body, with the guns on it. */
export function chaseTarget(body: Body): Pick<GuideStep, 'place' | 'targetId'> {
  return { place: circleAround(body, body.radius), targetId: body.id };
}

export function targetRaiderOf({ campaign, attempt }: JobContext): Raider | undefined {
  return campaign.flight.raiders.find(({ id, hull }) => id === attempt.bodyId && hull > 0);
}

/** Keeps up the pressure: now and then a squad of the world's own, unless enough are out already. */
export function sendSquadIfDue(shift: JobTickContext, at: Point, fits: (squad: Squad) => boolean = () => true): void {
  const { attempt, campaign } = shift;
  const { raiders, warps, dice } = campaign.flight;
  const { foes } = attempt.job;
  attempt.squadTicks = Math.max(0, attempt.squadTicks - 1);
  if (attempt.squadTicks > 0 || raiders.length + warps.length >= foes * RAIDERS_PER_FOE - 1) return;
  const [side] = approachPointsAround(shift, at);
  if (side) sendSquad(shift, pick(dice, worldAt(attempt.world).patrols.filter(fits)), side, bearing(side, at));
  attempt.squadTicks = Math.round((SQUAD_INTERVAL_TICKS * leewayOf(attempt)) / Math.sqrt(foes));
}

/** Gives each raider that has just come its prey. */
export function assignPrey(
  { campaign: { flight } }: JobTickContext,
  preyOf: (raider: Raider) => Body = () => flight.player,
): void {
  for (const raider of flight.raiders) if (raider.preyId === 0) raider.preyId = preyOf(raider).id;
}
