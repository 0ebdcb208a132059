// The state and events of a race.

import * as v from 'valibot';
import { coordinate, count, GhostSchema } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { RIVAL_CLASSES } from '@/space/content/rivals';
import { FlightStateSchema } from '@/space/save/flight-schema';
import { FlightCommandSchema } from '@/space/sim/command';
import { RingRaceSchema } from '@/space/sim/race-state';
import { DaySchema } from '../content/course-design';
import type { Medal } from '../content/courses';
import { courseOf, hasCourse, RulesetIdSchema, RULESETS, type CourseId } from '../content/rulesets';
import { PlayableDesignSchema } from './design/faults';

/** A race's state and its best times keep the version that they were flown under, to tell which ghosts still verify. */
export const RULES_VERSION = 1;
/** A ghost's path has a point this often. */
export const PATH_SAMPLE_TICKS = 20;
/** A pilot who has not finished by then is out. */
export const MAX_RACE_TICKS = seconds(300);

const StickSampleSchema = v.pick(FlightCommandSchema, ['x', 'y', 'turbo', 'brake']);

export const RaceStateSchema = v.pipe(
  v.object({
    ruleset: RulesetIdSchema,
    /** The rules version that the race began under. Its log is sure to fly the same only under that one. */
    rules: count,
    seed: v.pipe(v.number(), v.integer()),
    course: count,
    /** What is flown in place of that course: a player's design, or the daily course of `day`. */
    design: v.optional(PlayableDesignSchema),
    day: v.optional(DaySchema),
    level: v.picklist(RIVAL_CLASSES),
    flight: FlightStateSchema,
    race: RingRaceSchema,
    /** Every sample of the stick since the flight began, countdown included. */
    log: listOf(StickSampleSchema, 60_000),
    /** The player's path, for the ghost that this race may become. */
    path: listOf(coordinate, 20_000),
    ghost: v.nullable(GhostSchema),
    /** The player's place, from 1, once they have finished. */
    place: v.nullable(count),
  }),
  v.check((race) => hasCourse(race) && (race.day === undefined || race.design !== undefined)),
);

export type StickSample = v.InferOutput<typeof StickSampleSchema>;
export type RaceState = v.InferOutput<typeof RaceStateSchema>;

export type RaceEvent =
  | { type: 'count'; left: number }
  | { type: 'lap'; lap: number; of: number }
  /** The clock at a ring, and the ghost's there, or with no ghost, that of the best rival to have passed it. */
  | (Point & { type: 'split'; ticks: number; otherTicks: number })
  | (Point & { type: 'boost'; byPlayer: boolean })
  | { type: 'finish'; place: number };

/** The tick of the race at which the player passed each ring. */
export function splitsOf({ race }: RaceState): readonly number[] {
  return race.racers[0]?.splits ?? [];
}

/** The clock, which stops at the finish and is below zero in the countdown. */
export function raceClockTicks(state: RaceState): number {
  return state.place === null ? state.flight.tick - state.race.startTick : (splitsOf(state).at(-1) ?? 0);
}

export function medalTicks(course: CourseId, medal: Medal): number {
  return seconds(Math.round(courseOf(course).goldSeconds * RULESETS[course.ruleset].medals[medal] * 2) / 2);
}

export function medalFor(course: CourseId, ticks: number): Medal | undefined {
  return (['gold', 'silver', 'bronze'] as const).find((medal) => ticks <= medalTicks(course, medal));
}
