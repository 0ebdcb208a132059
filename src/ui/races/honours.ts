// What the profile keeps of races: each course's best run, and the best rivals beaten there.

import { COURSES, CUPS, type Medal } from '../../content/courses';
import { LEVEL_NAMES, type Ghost, type Level, type Setup } from '../../core/game';
import { RULES_VERSION } from '../../core/version';
import { ghostOf } from '../../modes/races/ghost';
import { clockOf, type RaceState } from '../../modes/races/state';
import type { Profile } from '../../saves/profile';

/** The name of the player's own ghost, which no link can carry. */
export const OWN_GHOST = '';
export const COURSES_PER_CUP = COURSES.length / CUPS.length;
/** A cup's metal, by the rivals that it was won against. */
const CUP_METALS: Record<Level, Medal> = { chill: 'bronze', normal: 'silver', overload: 'gold' };

function rankOf(level: Level | null | undefined): number {
  return level ? LEVEL_NAMES.indexOf(level) : -1;
}

export function bestOf({ races }: Profile, course: number): Ghost | undefined {
  const best = races[course];
  return best && { ...best.ghost, verified: best.rules === RULES_VERSION };
}

export function coursesOf(cup: number): number[] {
  return Array.from({ length: COURSES_PER_CUP }, (_, index) => cup * COURSES_PER_CUP + index + 1);
}

export function cupOf(course: number): number {
  return Math.floor((course - 1) / COURSES_PER_CUP);
}

export function hasBeaten({ races }: Profile, course: number, level: Level): boolean {
  return rankOf(races[course]?.beaten) >= rankOf(level);
}

export function winsIn(profile: Profile, cup: number, level: Level): number {
  return coursesOf(cup).filter((course) => hasBeaten(profile, course, level)).length;
}

/** A cup is won by coming first on all six of its courses. */
export function metalOf(profile: Profile, cup: number): Medal | undefined {
  const level = LEVEL_NAMES.findLast((one) => winsIn(profile, cup, one) === COURSES_PER_CUP);
  return level && CUP_METALS[level];
}

export function setupFor(profile: Profile, course = profile.courses['races'] ?? 1): Partial<Setup> {
  return { course, level: profile.rivals, ghost: bestOf(profile, course) };
}

/** A ghost that came by link is raced again, among the same rivals. The player's own gives way to a better one. */
export function setupAgain({ seed, course, level, ghost }: RaceState, profile: Profile): Partial<Setup> {
  return ghost && ghost.name !== OWN_GHOST
    ? { seed, course, level, ghost }
    : { course, level, ghost: bestOf(profile, course) };
}

export function remember(state: RaceState, profile: Profile): Partial<Profile> | null {
  if (state.place === null) return null;
  const { course, level } = state;
  const kept = profile.races[course];
  const best =
    kept && kept.ghost.ticks <= clockOf(state) ? kept : { ghost: ghostOf(state, OWN_GHOST), rules: state.rules };
  const beaten = kept?.beaten ?? null;
  const won = state.place === 1 && rankOf(level) > rankOf(beaten);
  return { races: { ...profile.races, [course]: { ...best, beaten: won ? level : beaten } } };
}
