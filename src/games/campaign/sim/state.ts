// All that a campaign remembers: the pilot, a record of each world, and the flight in the one where the ship is.

import type { BuildingKind } from '@/space/content/crafts';
import type { GoalTrackName } from '../content/goals';
import type { Good } from '../content/goods';
import type { Job } from '../content/jobs';
import type { Outfit } from '@/space/content/outfit';
import type { ShipName } from '@/space/content/ships';
import type { ChoiceName, CharacterId } from '../content/story/cast';
import type { Circle, Point } from '@/engine/sim/vector';
import type { Race } from '@/space/sim/race-state';
import type { FlightState } from '@/space/sim/state';

export const TALLY_NAMES = ['caches', 'kills', 'wrecks', 'mined', 'sold', 'traded', 'raids'] as const;

export type FollowedTrack = GoalTrackName | 'story';

/** A job that the pilot has in hand: the story's, or a contract. */
export interface Assignment {
  /** 0 for the story's. */
  id: number;
  world: number;
  job: Job;
  /** Each failure makes the next try gentler. */
  failures: number;
  /** What a trade had sold when another job took its turn. */
  sold: number;
}

export interface Contract extends Assignment {
  pay: number;
}

/** An errand that is under way. Each kind of job gives the last eight their meaning. */
export interface JobAttempt extends Assignment {
  ticks: number;
  /** Raiders with lower ids were there before it. */
  firstId: number;
  /** Until raiders may next be sent. */
  squadTicks: number;
  done: number;
  faults: number;
  rounds: number;
  stage: number;
  timer: number;
  /** From 0 to 1. */
  meter: number;
  bodyId: number;
  aim: Point;
}

export interface StoryProgress {
  /** Both count from 0. Past the last chapter, the story is told. */
  chapter: number;
  beat: number;
  failures: number;
  sold: number;
  answers: Partial<Record<ChoiceName, 0 | 1>>;
  /** How many lines have been heard or skipped, and for how long the next has been up. */
  heard: number;
  lineTicks: number;
  /** The ending has been seen. */
  closed: boolean;
}

/** Salvage and supplies are in the flight's kit. */
export interface Pilot extends Outfit {
  ships: ShipName[];
  cargo: Partial<Record<Good, number>>;
  drones: number;
  /** The drones' level, from 1. */
  drill: number;
  tally: Record<(typeof TALLY_NAMES)[number], number>;
  /** How many of each track's goals are met. */
  reached: Record<GoalTrackName, number>;
  /** What the card leads along. With nothing chosen, or that done, it is whichever track's turn it is. */
  following: FollowedTrack | null;
  merit: number;
  contracts: Contract[];
  /** The contract that the card leads to before all that, or 0. */
  contractId: number;
  /** Rewards that wait to be collected. */
  rewards: number;
}

export interface Building extends Point {
  /** Its craft's id as well, while the player is in its world. */
  id: number;
  kind: BuildingKind;
  level: number;
  /** At 0 it is a ruin. */
  hull: number;
  /** Units of ore. */
  stock: number;
}

export interface TransportLine {
  level: number;
  /** The outpost that the transport is making for, or 0 for the station. */
  stop: number;
  metresLeft: number;
  /** The units aboard, and what they will fetch. */
  units: number;
  worth: number;
  /** Salvage that waits to be collected. */
  till: number;
  /** All that it has ever paid. */
  earned: number;
  /** Until a lost transport is replaced. */
  downSeconds: number;
}

/** Law 4: what the player has changed in a world. Rocks are keyed by id, and sites by their place in the map's list. */
export interface WorldRecord {
  visited: boolean;
  raceWon: boolean;
  /** The player has seen its prices. */
  docked: boolean;
  /** A row of the chart to a number, and a cell to a bit. */
  charted: number[];
  /** The hull of each rock that has been hurt. */
  hulls: Record<string, number>;
  /** Units taken from each ore rock. */
  mined: Record<string, number>;
  /** Units left in each cache that has been opened. */
  caches: Record<string, number>;
  beacons: number[];
  /** The tick from which each post can send a patrol again. */
  posts: Record<string, number>;
  /** Units bought less units sold, fading with time. */
  demand: Partial<Record<Good, number>>;
  /** Units bought here and not yet sold back, which would be no delivery. */
  bought: Partial<Record<Good, number>>;
  buildings: Building[];
  line: TransportLine | null;
  /** The number of each notice on the station's board. */
  notices: number[];
}

export interface Drone {
  id: number;
  /** The rock that it is working, or 0 on its way home. */
  rockId: number;
  drillTicks: number;
  good: Good;
  load: number;
}

export interface Raid {
  buildingId: number;
  /** Negative during the warning. */
  ticks: number;
}

/** What lasts only until the next jump. */
export interface WorldVisit {
  docked: boolean;
  /** The autopilot is on while there is one. The ship has arrived within its radius. */
  course: Circle | null;
  mining: boolean;
  drones: Drone[];
  traffic: { id: number; to: Point }[];
  raid: Raid | null;
  race: Race | null;
  /** The ship is flying itself on the convoy's wing. */
  formation: boolean;
  /** A job has just failed or been dropped, so none begins here unasked. */
  halted: boolean;
  /** Ticks of flight, with an outpost standing, until the next raid. */
  raidTicks: number;
  /** Ticks since the ship was destroyed. */
  wreckedTicks: number;
  /** What the last death cost, until the ship launches again. */
  towed: { salvage: number; cargo: number } | null;
}

export interface CampaignState {
  /** Counts from 1, by threat. */
  world: number;
  /** A world that the player has chosen on the galaxy page, or 0. */
  bound: number;
  pilot: Pilot;
  story: StoryProgress;
  attempt: JobAttempt | null;
  worlds: WorldRecord[];
  visit: WorldVisit;
  flight: FlightState;
}

export type CampaignEvent =
  | { type: 'docked' | 'launched' | 'bought' | 'sold' | 'drones' | 'underway' | 'arrived' | 'signed' | 'answered' }
  | { type: 'jumped'; world: number }
  | { type: 'refused' | 'notice'; text: string }
  | { type: 'job'; stage: 'begun' | 'progress' | 'fault' | 'won' | 'failed'; text: string }
  /** Counts from 1: the chapter that has ended. */
  | { type: 'chapter'; number: number }
  | { type: 'rank'; name: string }
  | { type: 'spoke'; speaker: CharacterId }
  | { type: 'count'; left: number }
  | { type: 'raced'; place: number; salvage: number }
  | { type: 'collected'; salvage: number }
  | { type: 'goal'; text: string; reward: number }
  | { type: 'raid'; stage: 'coming' | 'beaten' | 'over' }
  | { type: 'struck' | 'lost'; what: string }
  | (Point & { type: 'loaded'; good: Good; units: number })
  | (Point & { type: 'cache' | 'beacon' | 'paid'; salvage: number })
  | (Point & { type: 'built' | 'departed' | 'swallowed' });

export function worldRecordOf({ worlds, world }: CampaignState, number = world): WorldRecord {
  const record = worlds[number - 1];
  if (!record) throw new Error(`There is no record of world ${number}.`);
  return record;
}

/** In the world where the ship is. */
export function findBuilding(campaign: CampaignState, id: number): Building | undefined {
  return worldRecordOf(campaign).buildings.find((building) => building.id === id);
}

/** On a job that holds the ship to one place. */
export function isOnLocalJob({ attempt }: CampaignState): boolean {
  return attempt !== null && attempt.job.kind !== 'trade';
}
