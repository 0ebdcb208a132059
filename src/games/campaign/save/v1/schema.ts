// Frozen: a campaign as format 1 stored it. It imports no live table or schema, because those will change.

import * as v from 'valibot';
import * as flight from '@/space/save/v1/flight';
import { CHAPTERS_V1 } from './story-order';

const { amount, count, point, real, upTo } = flight;
const world = upTo(8);
const good = v.picklist([
  'ferrite',
  'tidesalt',
  'ochre',
  'voltglass',
  'jet',
  'frostgem',
  'sunstone',
  'umbrite',
  'rations',
  'parts',
  'medicine',
  'circuits',
]);
const fitting = v.picklist([...flight.GUNS, ...flight.MODULES]);
const ship = v.picklist(flight.SHIPS);
const counts = v.record(v.string(), count);

const JobSchema = v.object({
  kind: v.picklist([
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
  ]),
  site: count,
  count: upTo(60),
  foes: upTo(3, 0),
  text: v.optional(v.string()),
  good: v.optional(good),
  champion: v.optional(v.object({ model: flight.SquadModelSchema, trick: flight.EliteAbilitySchema })),
});
export type JobV1 = v.InferOutput<typeof JobSchema>;

const assignmentFields = { id: count, world, job: JobSchema, failures: count, sold: count };

const AttemptSchema = v.object({
  ...assignmentFields,
  ...v.entriesFromList(['ticks', 'firstId', 'squadTicks', 'done', 'faults', 'stage', 'timer', 'bodyId'], count),
  /** The release wrote -1 here when one blast caught a Mine job's drones twice, and then called its own record damaged. */
  rounds: v.pipe(v.number(), v.integer()),
  meter: v.pipe(amount, v.maxValue(1)),
  aim: v.object(point),
});
export type AttemptV1 = v.InferOutput<typeof AttemptSchema>;

const StorySchema = v.pipe(
  v.object({
    chapter: upTo(CHAPTERS_V1.length, 0),
    ...v.entriesFromList(['beat', 'failures', 'sold', 'heard', 'lineTicks'], count),
    answers: v.record(v.picklist(['vesper', 'logbook', 'truth', 'ilse']), v.picklist([0, 1])),
    closed: v.boolean(),
  }),
  v.check(({ chapter, beat }) => beat < (CHAPTERS_V1[chapter]?.beats.length ?? 1)),
);
export type StoryV1 = v.InferOutput<typeof StorySchema>;

const PilotSchema = v.object({
  ship,
  ships: v.array(ship),
  owned: v.record(fitting, count),
  fitted: v.array(fitting),
  cargo: v.record(good, count),
  drones: upTo(6, 0),
  drill: upTo(4),
  tally: v.object(v.entriesFromList(['caches', 'kills', 'wrecks', 'mined', 'sold', 'traded', 'raids'], count)),
  reached: v.object({ explorer: count, prospector: count }),
  following: v.nullable(v.picklist(['explorer', 'prospector', 'story'])),
  merit: count,
  contracts: v.pipe(v.array(v.object({ ...assignmentFields, pay: count })), v.maxLength(3)),
  contractId: count,
  rewards: count,
});

export const WorldRecordV1Schema = v.object({
  visited: v.boolean(),
  raceWon: v.boolean(),
  docked: v.boolean(),
  charted: v.array(count),
  hulls: counts,
  mined: counts,
  caches: counts,
  beacons: v.array(count),
  posts: counts,
  demand: v.record(good, v.pipe(real, v.minValue(-140), v.maxValue(140))),
  bought: v.record(good, count),
  buildings: v.array(
    v.object({
      ...point,
      id: count,
      kind: v.picklist(['outpost', 'platform']),
      level: upTo(3),
      hull: amount,
      stock: count,
    }),
  ),
  line: v.nullable(
    v.object({
      ...v.entriesFromList(['stop', 'units', 'worth', 'till', 'earned', 'downSeconds'], count),
      level: upTo(3),
      metresLeft: amount,
    }),
  ),
  notices: v.pipe(v.array(count), v.length(3)),
});

const VisitSchema = v.object({
  docked: v.boolean(),
  course: v.nullable(v.object({ ...point, radius: v.pipe(amount, v.maxValue(5000)) })),
  mining: v.boolean(),
  drones: v.array(v.object({ id: count, rockId: count, drillTicks: count, good, load: count })),
  traffic: v.array(v.object({ id: count, to: v.object(point) })),
  raid: v.nullable(v.object({ buildingId: count, ticks: real })),
  race: v.nullable(flight.RingRaceSchema),
  formation: v.boolean(),
  halted: v.boolean(),
  raidTicks: count,
  wreckedTicks: count,
  towed: v.nullable(v.object({ salvage: count, cargo: count })),
});

const progressFields = { world, bound: upTo(8, 0), pilot: PilotSchema, story: StorySchema };

export const HeadRecordV1Schema = v.object({ ...progressFields, kit: flight.PlayerKitSchema, tick: count });

export const FlightRecordV1Schema = v.object({
  world,
  visit: VisitSchema,
  attempt: v.nullable(AttemptSchema),
  flight: flight.FlightStateSchema,
});

export const CampaignV1Schema = v.object({
  ...progressFields,
  ...FlightRecordV1Schema.entries,
  worlds: v.pipe(v.array(WorldRecordV1Schema), v.length(8)),
});
export type CampaignV1 = v.InferOutput<typeof CampaignV1Schema>;
