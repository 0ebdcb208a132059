// The state, orders, events and phrases of the lamps.

import * as v from 'valibot';
import { count, upTo } from '@/engine/save/common-schemas';
import { WORLDS } from '@/space/content/worlds';
import { GoodSchema, type Good } from '../../content/goods';
import { RAISED_STAGES, type RaisedStage } from '../../content/lamps/lamps';
import type { ClientId } from '../../content/stations/clients';

const LampWorksSchema = v.object({
  stage: v.picklist([0, ...RAISED_STAGES]),
  /** What has been delivered and not yet built in. Ore beyond the next stage's counts toward the later ones. */
  yard: v.record(GoodSchema, count),
  /** The world's transport line hauls to the lamp, for as long as that wants ore. */
  fed: v.boolean(),
  /** The units that its transport is carrying there. */
  inTransit: count,
  /** The pilot has been told that the next stage has all its cargo. */
  announced: v.boolean(),
});
/** How far one lamp's rebuilding has come. */
export type LampWorks = v.InferOutput<typeof LampWorksSchema>;

export const LampsSchema = v.object({
  works: v.pipe(v.array(LampWorksSchema), v.length(WORLDS.length)),
  /** The pilot has told the mission card to suggest no building. */
  byHand: v.boolean(),
});
export const newLamps = (): v.InferOutput<typeof LampsSchema> => ({
  works: WORLDS.map(() => ({ stage: 0, yard: {}, fed: false, inTransit: 0, announced: false })),
  byHand: false,
});

/** What lasts only until the next jump. */
export const LampVisitSchema = v.object({
  /** The world that the ship will jump to once the autopilot has brought it to the lamp, or 0. */
  jumpTo: upTo(WORLDS.length, 0),
  /** The tick at which a stage was last raised, or 0. */
  raisedTick: count,
});
export const newLampVisit = (): v.InferOutput<typeof LampVisitSchema> => ({ jumpTo: 0, raisedTick: 0 });

const type = v.literal('lamps');
export const LampOrderSchema = v.variant('action', [
  /** `deliver` gives this world's lamp all that it wants from the hold. `raise` pays for its next stage. */
  v.object({ type, action: v.picklist(['deliver', 'raise']) }),
  /** Jumps to another lit lamp. Away from this world's, the autopilot flies there first. */
  v.object({ type, action: v.literal('jump'), world: upTo(WORLDS.length) }),
  v.object({ type, action: v.picklist(['feed', 'byHand']), on: v.boolean() }),
]);
export type LampOrder = v.InferOutput<typeof LampOrderSchema>;

export type LampEvent = { type: 'lamps' } & (
  | { kind: 'delivered'; good: Good; units: number; by: 'pilot' | 'line' }
  /** A lamp has all the cargo for its next stage. */
  | { kind: 'ready'; world: number }
  | { kind: 'raised'; world: number; stage: RaisedStage }
  | { kind: 'fed'; on: boolean }
  /** `hailed` is the dock key with nothing to unload. */
  | { kind: 'hailed' | 'beamed' }
);

type WorksRefusal = 'notAtLamp' | 'inBattle' | 'nothingWanted' | 'whole' | 'hasAllOre' | 'noOreOutpost';
type JumpRefusal = 'darkHere' | 'alreadyThere' | 'busy';
type LampInstruction = 'unload' | 'handIn' | 'feed' | 'upgradeLine' | 'jettison';

export type LampPhrase = { topic: 'lamps' } & (
  | { id: WorksRefusal | JumpRefusal | LampInstruction | 'byLamp' | 'forLamp' | 'forCrown' | 'toTrade' }
  | { id: 'workFor' | 'hasCrown'; client: ClientId }
  | { id: 'darkThere'; world: number }
  | { id: 'lacks'; good: Good; units: number }
  | { id: 'raise'; stage: RaisedStage }
  | { id: 'toGo'; units: number }
);
