// The kinds of job that chapters and contracts are made of.

import * as v from 'valibot';
import { count, upTo } from '@/engine/save/common-schemas';
import { atMost } from '@/engine/save/limits';
import { SquadModelSchema } from '@/space/content/raiders';
import { ELITE_ABILITIES } from '@/space/sim/state';
import { GoodSchema } from './goods';

export const JOB_KINDS = [
  'survey',
  'hunt',
  'mine',
  'scan',
  'courier',
  'recover',
  'defend',
  'race',
  'elite',
  'trade',
  'escort',
  'flagship',
  'lure',
] as const;
export type JobKind = (typeof JOB_KINDS)[number];

/** A sanity limit, far above what any job asks for. A route has a stop for each of a job's count. */
const MAX_JOB_COUNT = 60;

export const JobSchema = v.object({
  kind: v.picklist(JOB_KINDS),
  /** The id of the job site where it starts. Ids rise outward from the berth. */
  site: count,
  /** Beacons, packs, loads, stops, legs, waves, units or lunges, by its kind. */
  count: upTo(MAX_JOB_COUNT),
  /** How many squads of raiders may be out at once. */
  foes: atMost(200, count),
  /** For a hunt with no foes: each pack is a swarm, larger than the last. */
  swarm: v.optional(v.literal(true)),
  /** For a trade. */
  good: v.optional(GoodSchema),
  /** For an elite. */
  champion: v.optional(v.object({ model: SquadModelSchema, trick: v.picklist(ELITE_ABILITIES) })),
});
export type Job = v.InferOutput<typeof JobSchema>;
