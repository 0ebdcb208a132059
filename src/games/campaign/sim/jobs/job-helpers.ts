// What several kinds of job do alike: report progress and faults, add a craft to look after, and send raiders.

import { pick } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { ORIGIN, bearing, type Point, type Circle } from '@/engine/sim/vector';
import type { Squad } from '@/space/content/raiders';
import { addCraft } from '@/space/sim/spawn';
import type { Craft, Raider, Body } from '@/space/sim/state';
import { hullFactorOf } from '../flight-rules';
import { circleAround, type GuideStep } from '../guide/guide-step';
import type { JobUnit, JobFault } from '../messages';
import type { TickContext } from '../state';
import { approachPoints, sendSquad, patrolsOf } from '../world/squads';
import type { AttemptContext, AttemptTickContext, JobOutcome } from './job-rules';
import { displayedLine } from '../story/dialogue';

/** A pilot this far from what they are looking after, or from where a job is, has left it. */
export const JOB_AREA_METRES = 1700;
const SQUAD_INTERVAL_TICKS = seconds(17);
const RAIDERS_PER_FOE = 3;
const FAULTS_TO_FAIL = 3;

export function routeStopAt({ route }: AttemptContext, index: number): Point {
  return route[Math.min(index, route.length - 1)] ?? ORIGIN;
}

/** Reports that `done` of the job's count are done, with a flash at the stop if one is given. The last wins the job. */
export function reportProgress(context: AttemptTickContext, done: number, unit: JobUnit, stop?: Point): JobOutcome {
  const total = context.attempt.job.count;
  if (stop) context.events.push({ type: 'built', x: stop.x, y: stop.y });
  if (done >= total) return 'won';
  context.events.push({ type: 'job', stage: 'progress', notice: { id: 'progress', unit, done, total } });
  return undefined;
}

/** Reports that the pilot has now made so many mistakes. One too many fails the job. */
export function reportFault({ leeway, events }: AttemptTickContext, faults: number, fault: JobFault): JobOutcome {
  const left = Math.round(FAULTS_TO_FAIL * leeway) - faults;
  if (left <= 0) return fault;
  events.push({ type: 'job', stage: 'fault', notice: { id: 'fault', fault, left } });
  return undefined;
}

/** Adds a craft for the pilot to look after. Its hull grows with the world's threat, as the raiders' do. */
export function addJobCraft(context: AttemptTickContext, model: string): Craft {
  const craft = addCraft(context.flight, model, routeStopAt(context, 0));
  craft.hull = craft.maxHull = Math.round(craft.maxHull * hullFactorOf(context.attempt.world) * context.leeway);
  craft.heading = bearing(craft, routeStopAt(context, 1));
  return craft;
}

/** The part of a step that sends the pilot after a body, with the guns on it. */
export function chaseTarget(body: Circle & { id?: number }): Pick<GuideStep, 'place' | 'targetId'> {
  return { place: circleAround(body, body.radius), targetId: body.id };
}

export function findLiveRaider({ campaign }: AttemptContext, raiderId: number): Raider | undefined {
  return campaign.flight.raiders.find(({ id, hull }) => id === raiderId && hull > 0);
}

/** Now and then sends one of the world's squads that `fits`, unless enough are out already. A story job's first waits for its lines. */
export function sendSquadIfDue(context: AttemptTickContext, at: Point, fits = (_squad: Squad): boolean => true): void {
  const { attempt, campaign } = context;
  const { raiders, warps, dice } = campaign.flight;
  const { foes } = attempt.job;
  if (displayedLine(campaign) && attempt.id === 0 && raiders.length === 0) return;
  attempt.squadTicks = Math.max(0, attempt.squadTicks - 1);
  if (attempt.squadTicks > 0 || raiders.length + warps.length >= foes * RAIDERS_PER_FOE - 1) return;
  const [side] = approachPoints(context, at);
  if (side) sendSquad(context, pick(dice, patrolsOf(campaign).filter(fits)), side, bearing(side, at));
  attempt.squadTicks = Math.round((SQUAD_INTERVAL_TICKS * context.leeway) / Math.sqrt(foes));
}

/** Gives each raider that has just come its prey, which is the player unless `preyOf` names another. */
export function assignPrey({ flight: { state } }: TickContext, preyOf?: (raider: Raider) => Body | false): void {
  for (const raider of state.raiders) if (raider.preyId === 0) raider.preyId = (preyOf?.(raider) || state.player).id;
}
