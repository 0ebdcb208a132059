// What the profile keeps of races: each course's best run, and the best rivals beaten there.

import * as v from 'valibot';
import { count, GhostSchema, upTo } from '@/engine/save/common-schemas';
import { progressSection } from '@/engine/save/profile';
import type { Ghost, Setup } from '@/engine/sim/game';
import { RIVAL_CLASSES, type RivalClass } from '@/space/content/rivals';
import { DaySchema } from '../content/course-design';
import { COURSES, CUPS, type Medal } from '../content/courses';
import { ghostOf } from '../sim/ghost';
import { RULES_VERSION, raceClockTicks, type RaceState } from '../sim/state';

export const COURSES_PER_CUP = COURSES.length / CUPS.length;
/** The daily courses on the start screen: today's, and those of the days before. */
export const DAYS_OFFERED = 6;
/** A ghost is large, so only the latest days keep theirs. */
const DAYS_KEPT = 2 * DAYS_OFFERED;

const RivalClassSchema = v.picklist(RIVAL_CLASSES);
/** The best run, the rules version that it was flown under, and the best rivals beaten. */
const BestSchema = v.object({ ghost: GhostSchema, rules: count, beaten: v.nullable(RivalClassSchema) });
export type Best = v.InferOutput<typeof BestSchema>;

export const RaceProgressSchema = v.object({
  /** The rivals last chosen. */
  rivals: v.optional(RivalClassSchema, RIVAL_CLASSES[0]),
  /** By course. */
  races: v.optional(v.record(v.string(), BestSchema), {}),
  /** By the date of a daily course. */
  days: v.optional(v.record(DaySchema, BestSchema)),
  /** Set while a daily course is chosen in place of a numbered one. 0 is today's. */
  daysAgo: v.optional(upTo(DAYS_OFFERED - 1, 0)),
});
export type RaceProgress = v.InferOutput<typeof RaceProgressSchema>;

export const raceProgress = progressSection('races', RaceProgressSchema);

/** One of the game's own courses: the daily course of `day` if there is one, or else the numbered one. */
export type Venue = Pick<RaceState, 'course' | 'day'>;

/** The name of the player's own ghost, which no link can carry. */
export const OWN_GHOST_NAME = '';
export type CupPrize = Medal | 'ribbon';
/** A cup's prize, by the rivals that it was won against. */
const CUP_PRIZES: Record<RivalClass, CupPrize> = {
  cadet: 'ribbon',
  chill: 'bronze',
  normal: 'silver',
  overload: 'gold',
};

function rankOf(rivals: RivalClass | null | undefined): number {
  return rivals ? RIVAL_CLASSES.indexOf(rivals) : -1;
}

function bestAt({ races, days }: RaceProgress, { course, day }: Venue): Best | undefined {
  return day ? days?.[day] : races[course];
}

export function bestGhostOf(progress: RaceProgress, venue: Venue): Ghost | undefined {
  const best = bestAt(progress, venue);
  return best && { ...best.ghost, verified: best.rules === RULES_VERSION };
}

export function coursesInCup(cup: number): number[] {
  return Array.from({ length: COURSES_PER_CUP }, (_, index) => cup * COURSES_PER_CUP + index + 1);
}

export function cupOf(course: number): number {
  return Math.floor((course - 1) / COURSES_PER_CUP);
}

export function hasBeatenAt(progress: RaceProgress, venue: Venue, rivals: RivalClass): boolean {
  return rankOf(bestAt(progress, venue)?.beaten) >= rankOf(rivals);
}

export function hasBeaten(progress: RaceProgress, course: number, rivals: RivalClass): boolean {
  return hasBeatenAt(progress, { course }, rivals);
}

export function winsInCup(progress: RaceProgress, cup: number, rivals: RivalClass): number {
  return coursesInCup(cup).filter((course) => hasBeaten(progress, course, rivals)).length;
}

/** A cup is won by coming first on all six of its courses. */
export function cupMedalOf(progress: RaceProgress, cup: number): CupPrize | undefined {
  const rivals = RIVAL_CLASSES.findLast((one) => winsInCup(progress, cup, one) === COURSES_PER_CUP);
  return rivals && CUP_PRIZES[rivals];
}

function setupAt({ course, day }: Venue): Partial<Setup> {
  return day ? { source: day } : { course };
}

export function newRaceSetup(progress: RaceProgress, venue: Venue): Partial<Setup> {
  return { ...setupAt(venue), level: progress.rivals, ghost: bestGhostOf(progress, venue) };
}

/** Whether a saved race is at a venue, and against the rivals last chosen. */
export function isChosenRace(head: unknown, { rivals }: RaceProgress, { course, day }: Venue): boolean {
  const place: v.ObjectEntries = day
    ? { day: v.literal(day) }
    : { course: v.literal(course), design: v.optional(v.never()) };
  return v.is(v.object({ ...place, level: v.literal(rivals) }), head);
}

/** A ghost that came by link is raced again, with the same ruleset and rivals. The player's own gives way to a better one. */
export function retryRaceSetup(state: RaceState, progress: RaceProgress): Partial<Setup> {
  const { ruleset, seed, design, day, level, ghost } = state;
  if (design && !day) return { ruleset, seed, design, level, ghost: ghost ?? undefined };
  return ghost && ghost.name !== OWN_GHOST_NAME
    ? { ruleset, seed, ...setupAt(state), level, ghost }
    : { ...setupAt(state), level, ghost: bestGhostOf(progress, state) };
}

/** A race on a player's design changes nothing here: the shelf keeps its best. */
export function progressAfter(state: RaceState, progress: RaceProgress): Partial<RaceProgress> | null {
  const { course, design, day, level, place } = state;
  if (place === null || (design && !day)) return null;
  const kept = bestAt(progress, state);
  const run =
    kept && kept.ghost.ticks <= raceClockTicks(state)
      ? kept
      : { ghost: ghostOf(state, OWN_GHOST_NAME), rules: state.rules };
  const beaten = kept?.beaten ?? null;
  const best = { ...run, beaten: place === 1 && rankOf(level) > rankOf(beaten) ? level : beaten };
  if (!day) return { races: { ...progress.races, [course]: best } };
  const others = Object.entries(progress.days ?? {}).filter(([other]) => other !== day);
  const latest = others.toSorted(([a], [b]) => (a < b ? -1 : 1)).slice(1 - DAYS_KEPT);
  return { days: { ...Object.fromEntries(latest), [day]: best } };
}
