// All that a campaign remembers: the pilot, a record of each world, and the flight in the one where the ship is.

import * as v from 'valibot';
import { amount, circle, count, point, real, upTo } from '@/engine/save/common-schemas';
import { atMost, listOf, tableOf, within } from '@/engine/save/limits';
import type { Point } from '@/engine/sim/vector';
import { FittingSchema, fittedHull } from '@/space/content/outfit';
import { SHIP_NAMES } from '@/space/content/ships';
import { WORLDS } from '@/space/content/worlds';
import { flightSchemaWith } from '@/space/save/flight-schema';
import type { FlightContext } from '@/space/sim/flight-context';
import { RingRaceSchema } from '@/space/sim/race-state';
import { BUILDING_KINDS } from '../content/economy';
import { GOAL_TRACK_NAMES, TALLIES, type Goal } from '../content/goals';
import { GoodSchema, type Good } from '../content/goods';
import { JobSchema } from '../content/jobs';
import type { Rank } from '../content/ranks';
import { CAMPAIGN_HULLS, RULESET_IDS, tuningOf } from '../content/rulesets';
import { BEAT_IDS, SPOKEN_LINE_IDS } from '../content/story';
import { ANSWERS, CHOICE_NAMES, type CharacterId } from '../content/story/cast';
import { JobStateSchema } from './jobs/job-states';
import type { Refusal, Notice } from './messages';
import { DiscoverySchema, DiscoveryVisitSchema, EncounterSchema, type DiscoveryEvent } from './discovery/state';
import { WingSchema, WingVisitSchema, type WingEvent } from './wing/state';
import { StationsSchema, StationVisitSchema, type StationEvent } from './stations/state';
import { LampsSchema, LampVisitSchema, type LampEvent } from './lamps/state';
import { SiegeSchema, SiegeVisitSchema, type SiegeEvent } from './siege/state';
import { AssistsSchema, AssistVisitSchema, type AssistEvent } from './assists/state';

/** A world's id, which counts from 1 in order of threat. */
export const WorldNumberSchema = upTo(WORLDS.length);
export const ShipSchema = v.picklist(SHIP_NAMES);
export const FollowedTrackSchema = v.nullable(v.picklist([...GOAL_TRACK_NAMES, 'story', 'lamps']));
const RulesetSchema = v.picklist(RULESET_IDS);
const level = v.pipe(count, v.minValue(1));
const countsById = tableOf(count, 10_000);

const AssignmentSchema = v.object({
  /** 0 for the story's job. */
  id: count,
  world: WorldNumberSchema,
  job: JobSchema,
  /** Each failure makes the next attempt gentler. */
  failures: count,
  /** What a trade has sold, while it is not the job under way. */
  sold: count,
});
/** A job that the pilot has in hand: the story's, or a contract. */
export type Assignment = v.InferOutput<typeof AssignmentSchema>;

const ContractSchema = v.object({ ...AssignmentSchema.entries, pay: count });
export type Contract = v.InferOutput<typeof ContractSchema>;

const JobAttemptSchema = v.object({
  ...v.omit(AssignmentSchema, ['sold']).entries,
  /** The ruleset that it began under. Its route follows that map, so an upgrade never moves a stop in mid-job. */
  ruleset: RulesetSchema,
  ticks: count,
  /** Raiders with lower ids were there before it began. */
  firstId: count,
  /** Ticks until a squad may next be sent. */
  squadTicks: count,
  state: JobStateSchema,
});
/** An assignment that is under way. */
export type JobAttempt = v.InferOutput<typeof JobAttemptSchema>;

const StoryProgressSchema = v.object({
  /** Null once the story is told. */
  beat: v.nullable(v.picklist(BEAT_IDS)),
  /** The beat's job keeps these here, as a contract keeps its own. */
  failures: count,
  sold: count,
  answers: v.record(v.picklist(CHOICE_NAMES), v.picklist(ANSWERS)),
  /** The last line that was heard or skipped, and how long the next has been on screen. */
  lastHeard: v.nullable(v.picklist(SPOKEN_LINE_IDS)),
  lineTicks: count,
  /** Beats and lines that were added to the story after the pilot had passed their place. They stay out of the log. */
  missed: listOf(v.picklist([...BEAT_IDS, ...SPOKEN_LINE_IDS]), 10_000),
  /** The ending has been seen. */
  closed: v.boolean(),
});
export type StoryProgress = v.InferOutput<typeof StoryProgressSchema>;

const PilotSchema = v.object({
  ship: ShipSchema,
  ships: listOf(ShipSchema, 100),
  /** The tier or level of each gun and module that is owned. */
  owned: v.record(FittingSchema, count),
  fitted: listOf(FittingSchema, 100),
  cargo: v.record(GoodSchema, count),
  drones: atMost(200, count),
  /** The drones' level. */
  drill: level,
  tally: v.object(v.entriesFromList(TALLIES, count)),
  /** How many of each track's goals are met. */
  reached: v.object(v.entriesFromList(GOAL_TRACK_NAMES, count)),
  /** What the mission card leads along. With nothing chosen, or that done, the goal tracks take turns. */
  following: FollowedTrackSchema,
  merit: count,
  contracts: listOf(ContractSchema, 100),
  /** The contract that the card leads to first, or 0. */
  contractId: count,
  /** Salvage that waits to be collected. What the pilot holds is in the flight's kit. */
  rewards: count,
});
export type Pilot = v.InferOutput<typeof PilotSchema>;

const BuildingSchema = v.object({
  ...point,
  /** Its craft's id as well, while the player is in its world. */
  id: count,
  kind: v.picklist(BUILDING_KINDS),
  level,
  /** At 0 it is a ruin. */
  hull: amount,
  /** Units of ore. */
  stock: count,
});
export type Building = v.InferOutput<typeof BuildingSchema>;

const TransportLineSchema = v.object({
  level,
  /** The id of the outpost that the transport is making for, or 0 for the station. */
  stop: count,
  metresLeft: amount,
  /** The units aboard, and what they will fetch. */
  units: count,
  worth: count,
  /** Salvage that waits to be collected. */
  till: count,
  /** All that it has ever paid. */
  earned: count,
  /** Seconds until a lost transport is replaced. */
  downSeconds: count,
});
export type TransportLine = v.InferOutput<typeof TransportLineSchema>;

export const WorldRecordSchema = v.object({
  visited: v.boolean(),
  raceWon: v.boolean(),
  /** The player has docked here, and so has seen its prices. */
  docked: v.boolean(),
  /** Where the fog has lifted: a number for each row of the chart, with a bit for each cell. */
  charted: listOf(count, 1000),
  /** By rock id: the hull of each damaged rock, and the units taken from each ore rock. */
  hulls: countsById,
  mined: countsById,
  /** By site id: the units left in each opened cache, the lit beacons, and the tick from which each post can send a patrol again. */
  caches: countsById,
  beacons: listOf(count, 1000),
  posts: countsById,
  /** Units bought less units sold, fading with time. */
  demand: v.record(GoodSchema, within(10_000)),
  /** Units bought here and not yet sold back. Selling those back does not count as a delivery. */
  bought: v.record(GoodSchema, count),
  buildings: listOf(BuildingSchema, 500),
  line: v.nullable(TransportLineSchema),
  /** The serial number of each notice on the station's board, and then of any that wait for a place on it. */
  notices: v.pipe(listOf(count, 1000), v.nonEmpty()),
});
/** What the player has changed in a world. */
export type WorldRecord = v.InferOutput<typeof WorldRecordSchema>;

const DroneSchema = v.object({
  id: count,
  /** The rock that it is mining, or 0 on its way home. */
  rockId: count,
  drillTicks: count,
  good: GoodSchema,
  load: count,
});
export type Drone = v.InferOutput<typeof DroneSchema>;

/** `ticks` is negative during the warning. */
const RaidSchema = v.object({ buildingId: count, ticks: real });
export type Raid = v.InferOutput<typeof RaidSchema>;

const WorldVisitSchema = v.object({
  docked: v.boolean(),
  /** The autopilot flies it, unless the ship is docked. The ship has arrived once it is within the radius. */
  course: v.nullable(v.object(circle)),
  mining: v.boolean(),
  drones: listOf(DroneSchema, 200),
  traffic: listOf(v.object({ id: count, to: v.object(point) }), 200),
  raid: v.nullable(RaidSchema),
  race: v.nullable(RingRaceSchema),
  /** The ship is flying itself on the convoy's wing. */
  formation: v.boolean(),
  /** A job has just failed or been abandoned, so none begins here unasked. */
  halted: v.boolean(),
  /** Ticks of flight, with an outpost standing, until the next raid. */
  raidTicks: count,
  /** Ticks since the ship was destroyed. */
  wreckedTicks: count,
  /** What the last death cost, until the ship launches again. */
  towed: v.nullable(v.object({ salvage: count, cargo: count })),
  encounter: v.nullable(EncounterSchema),
  discovery: DiscoveryVisitSchema,
  wing: WingVisitSchema,
  stations: StationVisitSchema,
  lamps: LampVisitSchema,
  battle: SiegeVisitSchema,
  assists: AssistVisitSchema,
});
/** What lasts only until the next jump. */
export type WorldVisit = v.InferOutput<typeof WorldVisitSchema>;

/** What each of the campaign's systems keeps for good. */
export const SystemsSchema = v.object({
  discovery: DiscoverySchema,
  wing: WingSchema,
  stations: StationsSchema,
  lamps: LampsSchema,
  siege: SiegeSchema,
  assists: AssistsSchema,
});

/** The shape alone. save/schema.ts adds the checks that span fields. */
export const CampaignShapeSchema = v.object({
  ruleset: RulesetSchema,
  world: WorldNumberSchema,
  /** The world that the player has chosen on the galaxy chart, or 0. */
  bound: upTo(WORLDS.length, 0),
  pilot: PilotSchema,
  story: StoryProgressSchema,
  ...SystemsSchema.entries,
  attempt: v.nullable(JobAttemptSchema),
  worlds: v.pipe(v.array(WorldRecordSchema), v.length(WORLDS.length)),
  visit: WorldVisitSchema,
  flight: flightSchemaWith(CAMPAIGN_HULLS),
});
export type CampaignState = v.InferOutput<typeof CampaignShapeSchema>;

export type CampaignEvent =
  | (DiscoveryEvent | WingEvent | StationEvent | LampEvent | SiegeEvent | AssistEvent)
  /** The pilot has done this world a service, which its station counts. */
  | { type: 'helped'; favour: number }
  | { type: 'docked' | 'launched' | 'bought' | 'sold' | 'drones' | 'underway' | 'arrived' | 'signed' | 'answered' }
  | { type: 'jumped'; world: number }
  | { type: 'refused'; refusal: Refusal }
  | { type: 'notice'; notice: Notice }
  | { type: 'job'; stage: 'begun' | 'progress' | 'fault' | 'won' | 'failed'; notice: Notice }
  /** A chapter has ended. Its number counts from 1. */
  | { type: 'chapter'; number: number }
  | { type: 'rank'; rank: Rank['id'] }
  | { type: 'spoke'; speaker: CharacterId }
  | { type: 'count'; left: number }
  | { type: 'raced'; place: number; salvage: number }
  | { type: 'collected'; salvage: number }
  | { type: 'goal'; goal: Goal }
  | { type: 'raid'; stage: 'coming' | 'beaten' | 'over' }
  | { type: 'struck' | 'lost'; model: string }
  | (Point & { type: 'loaded'; good: Good; units: number })
  | (Point & { type: 'cache' | 'beacon' | 'paid'; salvage: number })
  | (Point & { type: 'built' | 'departed' | 'swallowed' });

/** What the campaign's systems work on in the second half of a tick, once the flight has stepped. */
export interface TickContext {
  campaign: CampaignState;
  flight: FlightContext;
  events: CampaignEvent[];
}

/** The hull of the pilot's ship, as its modules make it. */
export const pilotHull = (campaign: CampaignState): ReturnType<typeof fittedHull> =>
  fittedHull(campaign.pilot, tuningOf(campaign));

export function worldRecordOf({ worlds, world }: CampaignState, number = world): WorldRecord {
  const record = worlds[number - 1];
  if (!record) throw new Error(`There is no record of world ${number}.`);
  return record;
}

/** Looks only in the world where the ship is. */
export function findBuilding(campaign: CampaignState, id: number): Building | undefined {
  return worldRecordOf(campaign).buildings.find((building) => building.id === id);
}

/** Whether a job, a race, a raid or a battle of the siege is under way. Nothing else begins meanwhile. */
export function isBusy(campaign: CampaignState): boolean {
  const { race, raid, battle } = campaign.visit;
  return isOnLocalJob(campaign) || race !== null || raid !== null || battle !== null;
}

/** Whether a job is under way that holds the ship to one place, as all but a trade do. */
export function isOnLocalJob({ attempt }: CampaignState): boolean {
  return attempt !== null && attempt.job.kind !== 'trade';
}
