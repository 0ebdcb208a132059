// All that a campaign remembers: the pilot, a record of each world, and the flight in the one where the ship is.

import type { BuildingKind } from '../../content/crafts';
import type { TrackName } from '../../content/goals';
import type { Good } from '../../content/goods';
import type { Outfit } from '../../content/outfit';
import type { ShipName } from '../../content/ships';
import type { Circle, Point } from '../../core/vector';
import type { Race } from '../../flight/racing';
import type { FlightState } from '../../flight/state';

export const COUNTS = ['caches', 'kills', 'wrecks', 'mined', 'sold', 'traded', 'raids'] as const;

/** Salvage and supplies are in the flight's kit. */
export interface Pilot extends Outfit {
  ships: ShipName[];
  cargo: Partial<Record<Good, number>>;
  drones: number;
  /** The drones' level, from 1. */
  drill: number;
  tally: Record<(typeof COUNTS)[number], number>;
  /** How many of each track's goals are met. */
  reached: Record<TrackName, number>;
  following: TrackName | null;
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

export interface Line {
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
  buildings: Building[];
  line: Line | null;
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
export interface Visit {
  docked: boolean;
  /** The autopilot is on while there is one. The ship has arrived within its radius. */
  course: Circle | null;
  mining: boolean;
  drones: Drone[];
  traffic: { id: number; to: Point }[];
  raid: Raid | null;
  race: Race | null;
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
  worlds: WorldRecord[];
  visit: Visit;
  flight: FlightState;
}

export type CampaignEvent =
  | { type: 'docked' | 'launched' | 'bought' | 'sold' | 'drones' | 'underway' | 'arrived' }
  | { type: 'jumped'; world: number }
  | { type: 'refused' | 'notice'; text: string }
  | { type: 'count'; left: number }
  | { type: 'raced'; place: number; salvage: number }
  | { type: 'collected'; salvage: number }
  | { type: 'goal'; text: string; reward: number }
  | { type: 'raid'; stage: 'coming' | 'beaten' | 'over' }
  | { type: 'struck' | 'lost'; what: string }
  | (Point & { type: 'loaded'; good: Good; units: number })
  | (Point & { type: 'cache' | 'beacon' | 'built' | 'departed' | 'paid'; salvage: number });

export function recordOf({ worlds, world }: CampaignState, number = world): WorldRecord {
  const record = worlds[number - 1];
  if (!record) throw new Error(`There is no record of world ${number}.`);
  return record;
}
