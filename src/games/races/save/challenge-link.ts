// A race as a link holds it: the stick's log, from which the receiver flies the race again.

import * as v from 'valibot';
import { coordinate, count, upTo } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import type { ChallengeRules } from '@/engine/game/rules';
import type { Ghost, Setup } from '@/engine/sim/game';
import { memoisedByObject } from '@/engine/sim/memoise';
import { RIVAL_CLASSES } from '@/space/content/rivals';
import { CourseDesignSchema, DaySchema } from '../content/course-design';
import { hasCourse, RulesetIdSchema, RULESETS } from '../content/rulesets';
import { faultOf } from '../sim/design/faults';
import { courseIdOf } from '../sim/game';
import { ghostOf, paceGhost, replayRaceLog } from '../sim/ghost';
import { MAX_RACE_TICKS, PATH_SAMPLE_TICKS, raceClockTicks, RULES_VERSION, type RaceState } from '../sim/state';
import {
  FineLogSchema,
  MAX_LOG_TICKS,
  NotchedLogSchema,
  packFineLog,
  packNotchedLog,
  unpackFineLog,
  unpackNotchedLog,
} from './stick-log';

/** In a path, a number's neighbour on the same axis is this far back. */
const AXES = 2;

function runningTotals(changes: readonly number[], back: number): number[] {
  const totals: number[] = [];
  for (const [index, change] of changes.entries()) totals.push(change + (totals[index - back] ?? 0));
  return totals;
}

function decodePath(bends: readonly number[]): number[] {
  return runningTotals(runningTotals(bends, AXES), AXES);
}

const RaceChallengeResultSchema = v.object({
  game: v.literal('races'),
  /** Links of the first release name none. */
  ruleset: v.optional(RulesetIdSchema, 'original'),
  seed: v.pipe(v.number(), v.safeInteger()),
  /** One of these three says where it was flown. */
  course: v.optional(count),
  day: v.optional(DaySchema),
  design: v.optional(CourseDesignSchema),
  level: v.picklist(RIVAL_CLASSES),
  ticks: upTo(MAX_RACE_TICKS),
  /** Absent from a race that was too long for a link. */
  log: v.optional(v.union([NotchedLogSchema, FineLogSchema])),
  /** The ticks from each ring to the next. They stand in for a log that has been left out. */
  legs: v.optional(listOf(upTo(MAX_RACE_TICKS, 0), MAX_LOG_TICKS / PATH_SAMPLE_TICKS)),
  /** The path, as the changes in its changes. Only links of the first release have it. */
  bends: v.optional(
    v.pipe(
      listOf(v.pipe(coordinate, v.integer()), (AXES * MAX_LOG_TICKS) / PATH_SAMPLE_TICKS),
      v.minLength(AXES),
      v.check((bends) => bends.length % AXES === 0 && decodePath(bends).every((value) => v.is(coordinate, value))),
    ),
  ),
});

export type RaceChallengeResult = v.InferOutput<typeof RaceChallengeResultSchema>;

/** Only a finished race makes a link, and only one whose log is sure to fly the same under today's rules. */
export function makesChallenge({ place, rules }: RaceState): boolean {
  return place !== null && rules === RULES_VERSION;
}

/** For a race that the player has finished. */
export function challengeResultOfRace(race: RaceState): RaceChallengeResult {
  const { ruleset, seed, course, day, design, level, log } = race;
  return {
    game: 'races',
    ruleset,
    seed,
    ...(day ? { day } : design ? { design } : { course }),
    level,
    ticks: raceClockTicks(race),
    log: RULESETS[ruleset].stick.notched ? packNotchedLog(log) : packFineLog(log),
  };
}

function namesOneCourse({ ruleset, course, day, design }: RaceChallengeResult): boolean {
  const named = [course, day, design].filter((one) => one !== undefined);
  return named.length === 1 && (course === undefined || hasCourse({ ruleset, course }));
}

function setupOf({ ruleset, seed, course, day, design, level }: RaceChallengeResult): Setup {
  return { ruleset, seed, level, ...(day ? { source: day } : design ? { design } : { course }) };
}

/** The race that a result's log flies to, if that finishes in the time that the result claims. */
const flownAgain = memoisedByObject((result: RaceChallengeResult): RaceState | undefined => {
  const { log, ticks } = result;
  if (log === undefined) return undefined;
  const race = replayRaceLog(setupOf(result), typeof log === 'string' ? unpackNotchedLog(log) : unpackFineLog(log));
  return race.place !== null && raceClockTicks(race) === ticks ? race : undefined;
});

/** Null if the log should fly to its time, and does not. After a correction it may not, through no fault of its sender's. */
function ghostOfResult(result: RaceChallengeResult, name: string, sameRules: boolean): Ghost | null {
  const { ticks, log, legs = [], bends } = result;
  const splits = runningTotals(legs, 1);
  if (bends && !sameRules) return { name, ticks, splits, path: decodePath(bends), verified: false };
  const race = flownAgain(result);
  if (race) return ghostOf(race, name);
  return log !== undefined && sameRules ? null : paceGhost(courseIdOf(setupOf(result)), { name, ticks, splits });
}

/** Without the path; then with the time at each ring in place of the log; then with the time alone. */
function shorterForms(result: RaceChallengeResult): RaceChallengeResult[] {
  const { log, legs, bends, ...timeOnly } = result;
  const splits = legs ? undefined : flownAgain(result)?.race.racers[0]?.splits;
  const known = legs ?? splits?.map((ticks, index) => ticks - (splits[index - 1] ?? 0));
  return [...(bends ? [{ ...timeOnly, log }] : []), ...(known ? [{ ...timeOnly, legs: known }] : []), timeOnly];
}

export const RACE_CHALLENGE: ChallengeRules<RaceChallengeResult> = {
  schema: v.pipe(RaceChallengeResultSchema, v.check(namesOneCourse)),
  accept(result, { name, sameRules }) {
    if (result.design && faultOf(result.design)) return null;
    const ghost = ghostOfResult(result, name, sameRules);
    return ghost && { setup: { ...setupOf(result), ghost } };
  },
  shorterForms,
};
