// The state, orders, events and phrases of discovery: the finds, and the side events of free flight.

import * as v from 'valibot';
import { circle, count, real, shortText } from '@/engine/save/common-schemas';
import { listOf, tableOf } from '@/engine/save/limits';
import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { FIND_IDS } from '../../content/finds/ids';
import { SIDE_EVENT_IDS } from '../../content/side-events';

const FindIdSchema = v.picklist(FIND_IDS);
const SideEventIdSchema = v.picklist(SIDE_EVENT_IDS);
const EncounterIdSchema = v.union([FindIdSchema, SideEventIdSchema]);
export type EncounterId = v.InferOutput<typeof EncounterIdSchema>;

const FindRecordSchema = v.object({
  rumoured: v.boolean(),
  seen: v.boolean(),
  /** Each failure makes the next attempt gentler. */
  failures: count,
  /** How it ended, once it has. */
  outcome: v.nullable(shortText),
});
export type FindRecord = v.InferOutput<typeof FindRecordSchema>;

export const DiscoverySchema = v.object({
  finds: v.record(FindIdSchema, FindRecordSchema),
  /** Ticks of free flight until the next side event. */
  eventTicks: count,
  /** The side events of this round. None comes twice while another that could come has not. */
  dealt: listOf(SideEventIdSchema, 1000),
});

const FIRST_EVENT_TICKS = seconds(100);

export function newDiscovery(): v.InferOutput<typeof DiscoverySchema> {
  return { finds: {}, eventTicks: FIRST_EVENT_TICKS, dealt: [] };
}

const scalar = v.union([real, v.boolean(), shortText]);
/** Loose, because only a script knows its own state. The save's schema asks the script too. */
const ScriptStateSchema = tableOf(
  // Lists come first, since a table would accept a list and turn it into one of its own kind.
  v.union([scalar, listOf(v.union([scalar, tableOf(scalar, 100)]), 200), tableOf(scalar, 100)]),
  100,
);
export type ScriptState = v.InferOutput<typeof ScriptStateSchema>;

export const EncounterSchema = v.object({
  id: EncounterIdSchema,
  place: v.object(circle),
  ticks: count,
  /** The pilot has taken it up. Until then it can be flown past, and holds nothing back but patrols. */
  started: v.boolean(),
  /** Raiders and rocks from this id up are its own, as are these crafts. They leave when it ends. */
  firstId: count,
  craftIds: listOf(count, 200),
  state: ScriptStateSchema,
});
/** A find or a side event whose script is running. */
export type Encounter = v.InferOutput<typeof EncounterSchema>;

export const DiscoveryVisitSchema = v.object({
  /** The craft ids of this world's fixtures, by their find and name. */
  fixtures: tableOf(count, 1000),
  /** The signal's strength when it was last read. */
  bars: count,
  /** Ticks until a find may run again after a failure. */
  restTicks: count,
});

export function newDiscoveryVisit(): v.InferOutput<typeof DiscoveryVisitSchema> {
  return { fixtures: {}, bars: 0, restTicks: 0 };
}

export const DiscoveryOrderSchema = v.variant('action', [
  v.object({ type: v.literal('discovery'), action: v.literal('rumour'), find: FindIdSchema }),
  v.object({ type: v.literal('discovery'), action: v.literal('choose'), option: shortText }),
]);
export type DiscoveryOrder = v.InferOutput<typeof DiscoveryOrderSchema>;

export type DiscoveryEvent = { type: 'discovery' } & (
  | { kind: 'signal'; bars: number }
  | { kind: 'rumour' | 'seen' | 'happened' | 'failed'; encounter: EncounterId }
  | { kind: 'said'; encounter: EncounterId; line: string }
  | { kind: 'effect'; encounter: EncounterId; effect: string; at: Point }
  | { kind: 'ended'; encounter: EncounterId; outcome: string; at: Point; salvage: number }
);

export type DiscoveryPhrase =
  | { topic: 'discovery'; id: 'noSuchRumour' | 'heardAlready' | 'noSuchOption' }
  | { topic: 'discovery'; id: 'stranger'; count: number };
