import * as v from 'valibot';
import { COURSES } from '../content/courses';
import { LEVEL_NAMES } from '../core/game';
import type { RaceState } from '../modes/races/state';
import { amount, count, GHOST, place, real, upTo } from './figures';
import { FLIGHT, FLIGHT_COMMAND } from './flight';

const flag = v.boolean();
const { x, y } = FLIGHT_COMMAND.entries;

const racer = v.object({
  id: count,
  name: v.string(),
  splits: v.array(count),
  missed: flag,
  rival: v.nullable(
    v.object({
      style: v.object(v.entriesFromList(['throttle', 'daring', 'sloppiness'], amount)),
      helm: v.object({ x: real, y: real, turbo: flag, brake: flag }),
      error: real,
      turboFuel: amount,
      turboSpent: flag,
    }),
  ),
});

export const RING_RACE = v.object({ startTick: count, racers: v.pipe(v.array(racer), v.minLength(1)) });

export const RACE: v.GenericSchema<unknown, RaceState> = v.object({
  seed: v.pipe(v.number(), v.integer()),
  course: upTo(COURSES.length),
  level: v.picklist(LEVEL_NAMES),
  flight: FLIGHT,
  race: RING_RACE,
  log: v.array(v.object({ x, y, turbo: flag, brake: flag })),
  path: v.array(place),
  ghost: v.nullable(GHOST),
  place: v.nullable(count),
});
