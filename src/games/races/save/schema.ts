import * as v from 'valibot';
import { COURSES } from '../content/courses';
import { LEVEL_NAMES } from '@/engine/sim/game';
import type { RaceState } from '../sim/state';
import { count, GhostSchema, coordinate, upTo } from '@/engine/save/common-schemas';
import { FlightStateSchema, FlightCommandSchema, RingRaceSchema } from '@/space/save/flight-schema';

const { x, y, turbo, brake } = FlightCommandSchema.entries;

export const RaceStateSchema: v.GenericSchema<unknown, RaceState> = v.object({
  rules: count,
  seed: v.pipe(v.number(), v.integer()),
  course: upTo(COURSES.length),
  level: v.picklist(LEVEL_NAMES),
  flight: FlightStateSchema,
  race: RingRaceSchema,
  log: v.array(v.object({ x, y, turbo, brake })),
  path: v.array(coordinate),
  ghost: v.nullable(GhostSchema),
  place: v.nullable(count),
});
