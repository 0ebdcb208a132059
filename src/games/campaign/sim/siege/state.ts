// The state, orders, events and phrases of the siege and the expedition.

import * as v from 'valibot';
import { amount, count, real, upTo } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import type { Point } from '@/engine/sim/vector';
import { WORLDS, type WorldKey } from '@/space/content/worlds';
import { BOON_NAMES, type BoonName } from '../../content/siege/boons';

const world = upTo(WORLDS.length);

const ExpeditionSchema = v.object({
  /** The world whose lamp it left by. */
  home: world,
  depth: upTo(1e15),
  /** Lumens that are not yet banked. */
  haul: count,
});
export type Expedition = v.InferOutput<typeof ExpeditionSchema>;

export const SiegeSchema = v.object({
  /** The worlds whose lamps are lit, in the order that they were lit, which is the order of the battles. */
  targets: listOf(world, WORLDS.length),
  /** The raiders have said that they will come. */
  warned: v.boolean(),
  /** How many battles are won, and how many have been announced. The last is the Curfew's. */
  won: upTo(WORLDS.length + 1, 0),
  announced: upTo(WORLDS.length + 1, 0),
  /** Each lost try at the next battle makes it gentler. */
  failures: count,
  /** A battle has begun. It outlasts a jump, so that leaving by a gate loses the battle as any other way does. */
  engaged: v.boolean(),
  /** The besieged lamp is out, and must be relit before the next try. */
  doused: v.boolean(),
  /** Seconds since the Curfew fell, until the last words are said. */
  endingSeconds: count,
  expedition: v.nullable(ExpeditionSchema),
  /** The deepest leg that has been cleared. */
  deepest: count,
  lumens: count,
  boons: v.object(v.entriesFromList(BOON_NAMES, count)),
});
export type Siege = v.InferOutput<typeof SiegeSchema>;

export const newSiege = (): Siege => ({
  targets: [],
  warned: false,
  won: 0,
  announced: 0,
  failures: 0,
  engaged: false,
  doused: false,
  endingSeconds: 0,
  expedition: null,
  deepest: 0,
  lumens: 0,
  boons: { flame: 0, glass: 0, wick: 0, ladder: 0 },
});

const BattleSchema = v.object({
  kind: v.picklist(['lamp', 'curfew', 'leg']),
  ticks: count,
  /** The craft that stands for the lamp, or 0 where there is none to hold. */
  lampId: count,
  /** The bearings from the middle of the field along which the next attack comes. */
  sides: listOf(real, 10),
  /** The Curfew's lanterns, by the ticks that each has left to burn. */
  lanterns: listOf(amount, 10),
  /** How many of a leg's wisps have been caught. */
  caught: count,
  /** The leg is cleared, and the pilot has yet to choose a way on. */
  cleared: v.boolean(),
});
export type Battle = v.InferOutput<typeof BattleSchema>;

/** What lasts only until the next jump. */
export const SiegeVisitSchema = v.nullable(BattleSchema);
export const newSiegeVisit = (): v.InferOutput<typeof SiegeVisitSchema> => null;

/** Battles and legs are begun with the dock key, at their hoops. */
export const SiegeOrderSchema = v.variant('action', [
  v.object({ type: v.literal('siege'), action: v.literal('boon'), boon: v.picklist(BOON_NAMES) }),
]);
export type SiegeOrder = v.InferOutput<typeof SiegeOrderSchema>;

export type BattleLoss = 'lampOut' | 'shipLost' | 'left';

/** `battle` counts from 0, in the order that they are fought. */
export type SiegeEvent = { type: 'siege' } & (
  | { kind: 'warning' }
  | { kind: 'threat' | 'begun'; battle: number; world: number }
  | { kind: 'wave'; wave: number; waves: number }
  | { kind: 'encore'; turn: WorldKey }
  | (Point & { kind: 'won'; battle: number; salvage: number })
  | { kind: 'lost'; loss: BattleLoss }
  | { kind: 'phase' | 'ending'; part: number }
  | (Point & { kind: 'relit' | 'struck' | 'surfaced' | 'lantern' | 'snuffed' | 'wisp' })
  | (Point & { kind: 'arced'; to: Point })
  | { kind: 'leg'; depth: number }
  | { kind: 'cleared'; depth: number; lumens: number; record: boolean }
  | { kind: 'banked'; lumens: number; lost: number }
  | { kind: 'boon'; boon: BoonName }
);

type Preparing = 'holdLamp' | 'relight' | 'faceCurfew' | 'embark' | 'raisePlatform' | 'fetchWing';
type Odds = 'longOdds' | 'fairOdds' | 'goodOdds' | 'tooWeak';
type Fighting = 'watchLanes' | 'guardLamp' | 'returnToLamp' | 'lightLanterns' | 'clearDark' | 'catchWisps';
type Choosing = 'goDeeper' | 'goHome' | 'bankHaul';
type Refusing = 'siegeFirst' | 'busy';

export type SiegePhrase = { topic: 'siege' } & (
  | { id: Preparing | Odds | Fighting | Choosing | Refusing }
  /** What to do about the siege craft of a world. */
  | { id: 'stopEngine'; turn: WorldKey }
  | { id: 'guard' | 'wave' | 'lit'; done: number; total: number }
  | { id: 'lamp' | 'light' | 'depth' | 'deepest' | 'haul' | 'lacksLumens'; count: number }
);
