// The state, orders, events and phrases of what sets each station apart.

import * as v from 'valibot';
import { amount, count, point, real, size, upTo } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import type { Point } from '@/engine/sim/vector';
import { WORLDS } from '@/space/content/worlds';
import { CLIENT_IDS, CLIENT_PAY, type ClientId } from '../../content/stations/clients';
import type { Standing } from '../../content/stations/standing';
import { LOCAL_WARES, WARE_PRICES } from '../../content/stations/wares';

const ClientSchema = v.picklist(CLIENT_IDS);
const WareSchema = v.picklist(LOCAL_WARES);

export const StationsSchema = v.object({
  /** By world, leaving out the chapters, which the story's progress gives. */
  favour: v.pipe(v.array(count), v.length(WORLDS.length)),
  /** The level of each local ware that is owned. */
  wares: v.record(WareSchema, upTo(WARE_PRICES.length)),
  /** How many of each client's contracts are done. */
  clients: v.record(ClientSchema, upTo(CLIENT_PAY.length)),
  /** The lifebuoy has been used since the ship last docked. */
  buoySpent: v.boolean(),
});
export const newStations = (): v.InferOutput<typeof StationsSchema> => ({
  favour: WORLDS.map(() => 0),
  wares: {},
  clients: {},
  buoySpent: false,
});

/** `damage` is dealt at each bite. */
const lasting = { ticksLeft: count, damage: amount };

const AfflictionSchema = v.object({
  ...lasting,
  kind: v.picklist(['hook', 'drill', 'chill', 'fire']),
  bodyId: count,
  /** A drill's direction and the range that it has left, and the hits of a chill. */
  direction: real,
  metresLeft: size,
  hits: count,
});
/** What a shot has left in a body. */
export type Affliction = v.InferOutput<typeof AfflictionSchema>;

const StudSchema = v.object({ ...point, shotId: count });
const SnareSchema = v.object({ ...lasting, studs: v.tuple([StudSchema, StudSchema]), targetId: count });
export type Snare = v.InferOutput<typeof SnareSchema>;

const WhirlSchema = v.object({ ...lasting, ...point, targetId: count });
/** A well, or an eddy of the ship's wake. */
export type Whirl = v.InferOutput<typeof WhirlSchema>;

/** What lasts only until the next jump. */
export const StationVisitSchema = v.object({
  afflictions: listOf(AfflictionSchema, 2000),
  snares: listOf(SnareSchema, 100),
  wells: listOf(WhirlSchema, 200),
  eddies: listOf(WhirlSchema, 100),
  /** The tick from which a ware can act again, and from which each cloud of grit is whole. */
  readyAt: v.record(WareSchema, count),
  gritReadyAt: listOf(count, 10),
  buoyTicks: count,
  /** Kills toward the next well. */
  kills: count,
});
export type StationVisit = v.InferOutput<typeof StationVisitSchema>;
export const newStationVisit = (): StationVisit => ({
  afflictions: [],
  snares: [],
  wells: [],
  eddies: [],
  readyAt: {},
  gritReadyAt: [],
  buoyTicks: 0,
  kills: 0,
});

export const StationOrderSchema = v.variant('action', [
  /** Buys a local ware, or its next level. */
  v.object({ type: v.literal('stations'), action: v.literal('buy'), ware: WareSchema }),
  /** Signs a client's next contract. */
  v.object({ type: v.literal('stations'), action: v.literal('sign'), client: ClientSchema }),
]);
export type StationOrder = v.InferOutput<typeof StationOrderSchema>;

/** A moment of an outlaw's gun or of a local ware, which is seen and heard. */
export type GearEffect =
  | ('glance' | 'hook' | 'bore' | 'split' | 'freeze' | 'well')
  | ('lifebuoy' | 'grit' | 'rod' | 'mirror' | 'jar');

export type StationEvent = { type: 'stations' } & (
  | { kind: 'standing'; world: number; standing: Standing['id'] }
  /** `done` counts this contract too. */
  | { kind: 'served'; client: ClientId; done: number }
  /** A client's gift, which is salvage if the module is at its best already. */
  | { kind: 'gift'; client: ClientId; salvage: number }
  | (Point & { kind: 'effect'; effect: GearEffect })
);

export type StationPhrase = { topic: 'stations' } & (
  | { id: 'notForSale' | 'oneOfAKind' | 'alreadySigned' | 'chainDone' | 'noProducer' }
  | { id: 'onlyAt'; world: number }
  | { id: 'lacksStanding'; standing: Standing['id'] }
);
