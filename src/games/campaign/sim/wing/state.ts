// The state, orders, events and phrases of the wingmen.

import * as v from 'valibot';

export const WingSchema = v.object({});
export const newWing = (): v.InferOutput<typeof WingSchema> => ({});

/** What lasts only until the next jump. */
export const WingVisitSchema = v.object({});
export const newWingVisit = (): v.InferOutput<typeof WingVisitSchema> => ({});

export const WingOrderSchema = v.variant('action', [v.object({ type: v.literal('wing'), action: v.literal('none') })]);
export type WingOrder = v.InferOutput<typeof WingOrderSchema>;

export type WingEvent = { type: 'wing'; kind: 'none' };

export type WingPhrase = { topic: 'wing'; id: 'none' };
