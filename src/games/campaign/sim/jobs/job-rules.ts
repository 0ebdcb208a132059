// The contract between a kind of job and the runner.

import type { Point } from '@/engine/sim/vector';
import type { FlightFeature } from '@/space/sim/flight-context';
import type { Marker } from '@/space/sim/scene';
import type { Job, JobKind } from '../../content/jobs';
import type { GuideStep } from '../guide/guide-step';
import type { JobFailure } from '../messages';
import type { TickContext, JobAttempt, CampaignState, Assignment } from '../state';
import type { MapKey } from '../world/current-map';
import type { JobStates } from './job-states';

/** An attempt, without the state that its kind gives it. */
export interface AttemptContext {
  campaign: CampaignState;
  attempt: Omit<JobAttempt, 'state'>;
  route: readonly Point[];
  /** 1 at first on Normal. Each failure raises it, which lengthens the job's clock and widens its allowances. */
  leeway: number;
  /** The pilot has taken help, which eases whatever is hardest in this kind of job. */
  aided: boolean;
}
export type AttemptTickContext = AttemptContext & TickContext;

export type JobContext<Kind extends JobKind> = AttemptContext & { state: JobStates[Kind] };
export type JobTickContext<Kind extends JobKind> = JobContext<Kind> & TickContext;

/** Undefined while the job goes on. */
export type JobOutcome = 'won' | JobFailure | undefined;

/** A job's step on the mission card, and its marks. `done` shows how much of the job's count is done, as the status. */
export type JobDisplay = Pick<GuideStep, 'instruction'> & Partial<GuideStep> & { done?: number; marks?: Marker[] };

export interface JobRules<Kind extends JobKind> {
  /** Its route has a leg of this length for each of its count. With neither this nor `route`, it stays at its site. */
  legMetres?: number;
  /** Where it begins, and each stop after that. */
  route?(map: MapKey, job: Job): Point[];
  /** Its time limit, before any leeway. */
  timeLimitSeconds?(routeMetres: number, job: Job): number;
  /** Sets the job up in the flight, and returns its first state. */
  begin(context: AttemptTickContext, assignment: Assignment): JobStates[Kind];
  /** The id of the body that the job is about. The pilot must stay near it, and it leaves when the job ends. */
  bodyId?(state: JobStates[Kind]): number;
  /** What it does inside the flight's own tick. */
  feature?(context: JobContext<Kind>): FlightFeature;
  run(context: JobTickContext<Kind>): JobOutcome;
  /** Without a display, the guide leads the job by itself. */
  show?(context: JobContext<Kind>): JobDisplay | undefined;
}
