// The stats and courses that a race plays by. Saves, replays and links name their row, so a released row never changes.
// To retune, end `RULESETS` with a new row that spreads the one before:
//   const third = { ...second, courses: second.courses.with(0, { ...rowAt(COURSES, 1, 'course'), laps: 2 }) };

import * as v from 'valibot';
import { keySchemaOf } from '@/engine/sim/key-schema';
import { memoised, memoisedByObject } from '@/engine/sim/memoise';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { seconds } from '@/engine/sim/ticks';
import { TUNINGS, type FlightTuning } from '@/space/content/tunings';
import type { CourseDesign } from './course-design';
import { COURSES, MEDALS, type Course, type Medal } from './courses';

export interface RaceRuleset {
  /** It holds the rivals, as well as the ship. */
  tuning: FlightTuning;
  courses: readonly Course[];
  medals: Readonly<Record<Medal, number>>;
  /** Every racer is a scout with no guns and this much hull. */
  hull: number;
  /** How often the stick is read, and whether a reading is put into one of a few notches. */
  stick: { sampleTicks: number; notched: boolean };
  /** How long a rival may dither at a ring. */
  refocusTicks?: number;
}

const original: RaceRuleset = {
  tuning: TUNINGS.original,
  courses: COURSES,
  medals: MEDALS,
  hull: 240,
  stick: { sampleTicks: 3, notched: false },
};

/** A nose that eases round hides the steps of a coarse stick, and a little more grip wins back the time that they cost. */
const HANDLING = { noseEase: 0.22, acceleration: 440 };
/** By course, where the expert bot's worst time with that stick is over the first gold time. */
const EASED_GOLD_SECONDS: Partial<Record<number, number>> = { 3: 44.5, 6: 45.5, 19: 49.5, 21: 57.5, 22: 47, 24: 59.5 };
const { ships, crafts } = original.tuning;

/** Its stick is coarse, so that a whole race fits in a chat's message. */
const second: RaceRuleset = {
  ...original,
  tuning: {
    ...original.tuning,
    ships: { ...ships, scout: { ...ships.scout, ...HANDLING } },
    crafts: { ...crafts, rival: { ...crafts.rival, ...HANDLING } },
  },
  courses: COURSES.map((course, index) => ({
    ...course,
    goldSeconds: EASED_GOLD_SECONDS[index + 1] ?? course.goldSeconds,
  })),
  stick: { sampleTicks: 5, notched: true },
  refocusTicks: seconds(3.5),
};

export const RULESETS = { original, second } satisfies Record<string, RaceRuleset>;
export type RulesetId = keyof typeof RULESETS;
export const RulesetIdSchema = keySchemaOf(RULESETS);

/** New races play by the last row. */
export function currentRuleset(): RulesetId {
  return v.parse(RulesetIdSchema, Object.keys(RULESETS).at(-1));
}

/** Names a course by its ruleset and its number, from 1, or by a design, which takes the number's place. A race's state is one. */
export interface CourseId {
  ruleset: RulesetId;
  course: number;
  design?: CourseDesign;
}

/** The number that goes with a design, and means nothing. */
export const DESIGN_COURSE = 1;

export function currentCourse(course: number): CourseId {
  return { ruleset: currentRuleset(), course };
}

export function hasCourse({ ruleset, course }: CourseId): boolean {
  return course >= 1 && course <= RULESETS[ruleset].courses.length;
}

export function courseOf({ ruleset, course }: CourseId): Course {
  return rowAt(RULESETS[ruleset].courses, course, 'course');
}

/** Computes a value once for each course or design of each ruleset. */
export function cacheByCourse<T>(compute: (id: CourseId) => T): (id: CourseId) => T {
  const byRuleset = memoised((ruleset: RulesetId) => ({
    byNumber: memoised((course) => compute({ ruleset, course })),
    byDesign: memoisedByObject((design: CourseDesign) => compute({ ruleset, course: DESIGN_COURSE, design })),
  }));
  return ({ ruleset, course, design }) =>
    design ? byRuleset(ruleset).byDesign(design) : byRuleset(ruleset).byNumber(course);
}
