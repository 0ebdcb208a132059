// The state, orders, events and phrases of the wingmen.

import * as v from 'valibot';
import { amount, count, point, real, upTo } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import type { Point } from '@/engine/sim/vector';
import { WORLDS } from '@/space/content/worlds';
import { STANCES, WING_PLACES, WINGMAN_IDS, type Stance, type WingmanId } from '../../content/wing/pilots';

const id = v.picklist(WINGMAN_IDS);

/** A pilot who has joined the crew. */
const MemberSchema = v.object({
  experience: count,
  /** Towed home, until the next docking. */
  beaten: v.boolean(),
  /** The worlds that they have flown in. */
  worlds: listOf(upTo(WORLDS.length), WORLDS.length),
});

export const WingSchema = v.object({
  crew: v.record(id, MemberSchema),
  /** Those of the crew who have a place on the wing. */
  chosen: listOf(id, WING_PLACES),
  /** The tick of the last idle remark. */
  remarkTick: count,
});
export const newWing = (): v.InferOutput<typeof WingSchema> => ({ crew: {}, chosen: [], remarkTick: 0 });

const FlierSchema = v.object({
  id,
  craftId: count,
  /** Ticks until the habit is ready again. */
  restTicks: amount,
  /** How long the habit has been at work, or 0. */
  workTicks: count,
  /** The body that the habit is at work on, or 0. */
  subjectId: count,
  /** The shots that have been stopped since the last rest. */
  shotsStopped: count,
});
/** A wingman who is in the flight. */
export type Flier = v.InferOutput<typeof FlierSchema>;

/** What lasts only until the next jump. */
export const WingVisitSchema = v.object({
  stance: v.picklist(STANCES),
  /** The way that the formation faces. */
  heading: real,
  /** The place that is guarded, and the craft there, or 0. */
  post: v.object({ ...point, wardId: count }),
  fliers: listOf(FlierSchema, WING_PLACES),
  /** Beaten wingmen, while they are towed out of sight. */
  tows: listOf(v.object({ ...point, id, ticks: count }), WINGMAN_IDS.length),
});
export const newWingVisit = (): v.InferOutput<typeof WingVisitSchema> => ({
  stance: 'follow',
  heading: 0,
  post: { x: 0, y: 0, wardId: 0 },
  fliers: [],
  tows: [],
});

export const WingOrderSchema = v.variant('action', [
  v.object({ type: v.literal('wing'), action: v.literal('stance'), stance: v.picklist(STANCES) }),
  /** With the wing full, `choose` takes the place of whoever has had one longest. */
  v.object({ type: v.literal('wing'), action: v.picklist(['hire', 'choose', 'rest']), id }),
]);
export type WingOrder = v.InferOutput<typeof WingOrderSchema>;

export type RemarkSubject = 'order' | 'kill' | 'world';

export type WingEvent = { type: 'wing' } & (
  | { kind: 'stance'; stance: Stance }
  | { kind: 'joined' | 'chosen'; id: WingmanId }
  | { kind: 'grown'; id: WingmanId; level: number }
  | { kind: 'remark'; id: WingmanId; subject: RemarkSubject }
  /** The wing has left the pilot to a race, or to a job that is done alone. */
  | { kind: 'stoodDown' }
  | (Point & { kind: 'arrived' | 'left' | 'beaten' | 'habit' | 'stoppedShot'; id: WingmanId })
);

export type WingPhrase = { topic: 'wing' } & (
  | { id: 'noWing' | 'notForHire' | 'notInCrew' | 'alreadySo' | 'freePlace' }
  | { id: 'hire' | 'choose'; wingman: WingmanId }
);
