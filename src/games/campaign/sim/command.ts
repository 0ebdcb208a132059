// What the player tells the campaign each tick: the flight's command, and at most one order.

import * as v from 'valibot';
import { coordinate, count, size } from '@/engine/save/common-schemas';
import { FittingSchema } from '@/space/content/outfit';
import { FlightCommandSchema } from '@/space/sim/command';
import type { Quote } from '@/space/sim/shop';
import { SUPPLIES } from '@/space/sim/state';
import { BUILDING_KINDS } from '../content/economy';
import { GoodSchema } from '../content/goods';
import { ANSWERS } from '../content/story/cast';
import type { Refusal } from './messages';
import { FollowedTrackSchema, ShipSchema, WorldNumberSchema, type CampaignEvent } from './state';
import { DiscoveryOrderSchema } from './discovery/state';
import { WingOrderSchema } from './wing/state';
import { StationOrderSchema } from './stations/state';
import { LampOrderSchema } from './lamps/state';
import { SiegeOrderSchema } from './siege/state';
import { AssistOrderSchema } from './assists/state';

const wholeMetres = v.pipe(coordinate, v.integer());

const OrderSchema = v.variant('type', [
  /** Whichever of docking, launching, jumping and loading is at hand. */
  v.object({ type: v.literal('dock') }),
  v.object({ type: v.literal('drones') }),
  v.object({ type: v.literal('collect') }),
  v.object({ type: v.literal('line') }),
  v.object({ type: v.literal('closeLine') }),
  /** Pays for a new record on a cabinet in the station's lounge. */
  v.object({ type: v.literal('prize') }),
  /** Flies to a point at once, launching if need be. */
  v.object({ type: v.literal('course'), x: wholeMetres, y: wholeMetres }),
  /** Sets a course that ends within `radius` of a point. A docked ship stays docked, and flies it once launched. */
  v.object({ type: v.literal('plot'), x: wholeMetres, y: wholeMetres, radius: v.pipe(size, v.minValue(1)) }),
  v.object({ type: v.literal('clearCourse') }),
  v.object({ type: v.literal('voyage'), world: WorldNumberSchema }),
  v.object({ type: v.literal('follow'), track: FollowedTrackSchema }),
  v.object({ type: v.literal('formation') }),
  /** Skips the line that is being spoken, or the ending. */
  v.object({ type: v.literal('skip') }),
  v.object({ type: v.literal('answer'), answer: v.picklist(ANSWERS) }),
  /** `notice` is a place on the board, from 0. */
  v.object({ type: v.literal('sign'), notice: count }),
  /** Has the mission card lead to an assignment, begins it, or gives it up. */
  v.object({ type: v.picklist(['pursue', 'begin', 'abandon']), id: count }),
  /** Abandons a contract, and puts its notice back on the board. */
  v.object({ type: v.literal('handBack'), id: count }),
  v.object({ type: v.picklist(['buy', 'sell', 'jettison']), good: GoodSchema, units: count }),
  v.object({ type: v.picklist(['improve', 'fit', 'unfit', 'scrap']), fitting: FittingSchema }),
  v.object({ type: v.literal('ship'), ship: ShipSchema }),
  v.object({ type: v.literal('stock'), ware: v.picklist([...SUPPLIES, 'drone', 'drill']) }),
  v.object({ type: v.literal('build'), kind: v.picklist(BUILDING_KINDS), x: wholeMetres, y: wholeMetres }),
  v.object({ type: v.picklist(['upgrade', 'dismantle']), id: count }),
  DiscoveryOrderSchema,
  WingOrderSchema,
  StationOrderSchema,
  LampOrderSchema,
  SiegeOrderSchema,
  AssistOrderSchema,
]);
/** Anything that the player does besides flying. */
export type Order = v.InferOutput<typeof OrderSchema>;

export const CampaignCommandSchema = v.object({
  ...FlightCommandSchema.entries,
  order: v.optional(v.nullable(OrderSchema), null),
});
export type CampaignCommand = v.InferOutput<typeof CampaignCommandSchema>;

/**
 * What an order would cost and do, or why it cannot be done. Only `apply` changes anything,
 * which is what makes a refusal free, and lets a shop ask without buying.
 */
export type Deal = Quote<{ apply: Effect }, Refusal>;
type Effect = (events: CampaignEvent[]) => unknown;

export type DockAction =
  | 'launch'
  | 'dock'
  | 'jump'
  | 'load'
  | 'race'
  | 'begin'
  | 'unload'
  | 'board'
  | 'hail'
  | 'take'
  | 'use';
/** What the dock key does where the ship is. */
export type DockKey = { action: DockAction; deal: Deal };

export const accept = (price: number, apply: Effect): Deal => ({ price, apply });
export const refuse = (refusal: Refusal): Deal => ({ refusal });
