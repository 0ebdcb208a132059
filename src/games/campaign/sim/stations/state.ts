// The state, orders, events and phrases of what sets each station apart.

import * as v from 'valibot';

export const StationsSchema = v.object({});
export const newStations = (): v.InferOutput<typeof StationsSchema> => ({});

/** What lasts only until the next jump. */
export const StationVisitSchema = v.object({});
export const newStationVisit = (): v.InferOutput<typeof StationVisitSchema> => ({});

export const StationOrderSchema = v.variant('action', [
  v.object({ type: v.literal('stations'), action: v.literal('none') }),
]);
export type StationOrder = v.InferOutput<typeof StationOrderSchema>;

export type StationEvent = { type: 'stations'; kind: 'none' };

export type StationPhrase = { topic: 'stations'; id: 'notForSale' | 'oneOfAKind' };
