// The state, orders, events and phrases of the lamps.

import * as v from 'valibot';

export const LampsSchema = v.object({});
export const newLamps = (): v.InferOutput<typeof LampsSchema> => ({});

/** What lasts only until the next jump. */
export const LampVisitSchema = v.object({});
export const newLampVisit = (): v.InferOutput<typeof LampVisitSchema> => ({});

export const LampOrderSchema = v.variant('action', [v.object({ type: v.literal('lamps'), action: v.literal('none') })]);
export type LampOrder = v.InferOutput<typeof LampOrderSchema>;

export type LampEvent = { type: 'lamps'; kind: 'none' };

export type LampPhrase = { topic: 'lamps'; id: 'none' };
