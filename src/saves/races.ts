import * as v from 'valibot';
import { COURSES } from '../content/courses';
import { LEVEL_NAMES } from '../core/game';
import type { RaceState } from '../modes/races/state';
import { count, GHOST, place, upTo } from './figures';
import { FLIGHT, FLIGHT_COMMAND, RING_RACE } from './flight';

const { x, y, turbo, brake } = FLIGHT_COMMAND.entries;

export const RACE: v.GenericSchema<unknown, RaceState> = v.object({
  rules: count,
  seed: v.pipe(v.number(), v.integer()),
  course: upTo(COURSES.length),
  level: v.picklist(LEVEL_NAMES),
  flight: FLIGHT,
  race: RING_RACE,
  log: v.array(v.object({ x, y, turbo, brake })),
  path: v.array(place),
  ghost: v.nullable(GHOST),
  place: v.nullable(count),
});
