// A race as format 1 stored it, and its migration. This file is frozen.

import * as v from 'valibot';
import {
  coordinate,
  count,
  FlightCommandSchema,
  FlightStateSchema,
  LEVELS,
  ringRaceAsVersion1,
  RingRaceSchema,
  upTo,
} from '@/space/save/v1/flight';

const path = v.array(coordinate);

const StateSchema = v.object({
  rules: count,
  seed: v.pipe(v.number(), v.integer()),
  course: upTo(24),
  level: v.picklist(LEVELS),
  flight: FlightStateSchema,
  race: RingRaceSchema,
  log: v.array(v.pick(FlightCommandSchema, ['x', 'y', 'turbo', 'brake'])),
  path,
  ghost: v.nullable(v.object({ name: v.string(), ticks: count, splits: v.array(count), path, verified: v.boolean() })),
  place: v.nullable(count),
});

export const FromVersion1Schema = v.pipe(
  StateSchema,
  v.transform((race) => ({ ...race, ruleset: 'original' })),
);

export function asVersion1({
  ruleset: _ruleset,
  race,
  ...state
}: {
  ruleset: string;
  race: Parameters<typeof ringRaceAsVersion1>[0];
}): unknown {
  return { ...state, race: ringRaceAsVersion1(race) };
}
