// The state, orders, events and phrases of the siege and the expedition.

import * as v from 'valibot';

export const SiegeSchema = v.object({});
export const newSiege = (): v.InferOutput<typeof SiegeSchema> => ({});

/** What lasts only until the next jump. */
export const SiegeVisitSchema = v.nullable(v.object({}));
export const newSiegeVisit = (): v.InferOutput<typeof SiegeVisitSchema> => null;

export const SiegeOrderSchema = v.variant('action', [
  v.object({ type: v.literal('siege'), action: v.literal('none') }),
]);
export type SiegeOrder = v.InferOutput<typeof SiegeOrderSchema>;

export type SiegeEvent = { type: 'siege'; kind: 'none' };

export type SiegePhrase = { topic: 'siege'; id: 'none' };
