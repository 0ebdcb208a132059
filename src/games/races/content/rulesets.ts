// The stats and courses that a race plays by. Saves, replays and links name their row, so a released row never changes.
// To retune, end `RULESETS` with a new row that spreads the one before:
//   const second = { ...original, courses: original.courses.with(0, { ...rowAt(COURSES, 1, 'course'), laps: 2 }) };

import * as v from 'valibot';
import { keySchemaOf } from '@/engine/sim/key-schema';
import { memoised } from '@/engine/sim/memoise';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { TUNINGS, type FlightTuning } from '@/space/content/tunings';
import { COURSES, MEDALS, type Course, type Medal } from './courses';

export interface RaceRuleset {
  /** It holds the rivals, as well as the ship. */
  tuning: FlightTuning;
  courses: readonly Course[];
  medals: Readonly<Record<Medal, number>>;
  /** Every racer is a scout with no guns and this much hull. */
  hull: number;
}

const original: RaceRuleset = { tuning: TUNINGS.original, courses: COURSES, medals: MEDALS, hull: 240 };

export const RULESETS = { original } satisfies Record<string, RaceRuleset>;
export type RulesetId = keyof typeof RULESETS;
export const RulesetIdSchema = keySchemaOf(RULESETS);

/** New races play by the last row. */
export function currentRuleset(): RulesetId {
  return v.parse(RulesetIdSchema, Object.keys(RULESETS).at(-1));
}

/** Names a course by its ruleset and its number, from 1. A race's state is one. */
export interface CourseId {
  ruleset: RulesetId;
  course: number;
}

export function currentCourse(course: number): CourseId {
  return { ruleset: currentRuleset(), course };
}

export function hasCourse({ ruleset, course }: CourseId): boolean {
  return course >= 1 && course <= RULESETS[ruleset].courses.length;
}

export function courseOf({ ruleset, course }: CourseId): Course {
  return rowAt(RULESETS[ruleset].courses, course, 'course');
}

/** Computes a value once for each course of each ruleset. */
export function cacheByCourse<T>(compute: (id: CourseId) => T): (id: CourseId) => T {
  const byRuleset = memoised((ruleset: RulesetId) => memoised((course) => compute({ ruleset, course })));
  return ({ ruleset, course }) => byRuleset(ruleset)(course);
}
