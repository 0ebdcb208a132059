// What the profile keeps of races: each course's best run, and the best rivals beaten there.

import { COURSES, CUPS, type Medal } from '../../content/courses';
import { LEVEL_NAMES, type Ghost, type Level, type Setup } from '../../core/game';
import { ghostOf } from '../../modes/races/ghost';
import { clockOf, type RaceState } from '../../modes/races/state';
import type { Profile } from '../../saves/profile';

/** What the ghost of the player's own best run is called. */
export const OWN_GHOST = 'Your best';
export const COURSES_PER_CUP = COURSES.length / CUPS.length;
/** A cup's metal, by the rivals that it was won against. */
const CUP_METALS: Record<Level, Medal> = { chill: 'bronze', normal: 'silver', overload: 'gold' };

function rankOf(level: Level | null | undefined): number {
  return level ? LEVEL_NAMES.indexOf(level) : -1;
}

export function bestOf({ races }: Profile, course: number): Ghost | undefined {
  return races[course]?.ghost;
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

/** A cup is won by coming first on all six of its courses. */
export function metalOf(profile: Profile, cup: number): Medal | undefined {
  const level = LEVEL_NAMES.findLast((one) => coursesOf(cup).every((course) => hasBeaten(profile, course, one)));
  return level && CUP_METALS[level];
}

export function setupFor(profile: Profile, course = profile.courses['races'] ?? 1): Partial<Setup> {
  return { course, level: profile.rivals, ghost: bestOf(profile, course) };
}

/** A ghost that came by link is raced again. The player's own gives way to a better one. */
export function setupAgain({ course, level, ghost }: RaceState, profile: Profile): Partial<Setup> {
  return { course, level, ghost: ghost && ghost.name !== OWN_GHOST ? ghost : bestOf(profile, course) };
}

export function remember(state: RaceState, profile: Profile): Partial<Profile> | null {
  if (state.place === null) return null;
  const { course, level } = state;
  const { ghost: best, beaten = null } = profile.races[course] ?? {};
  const ghost = best && best.ticks <= clockOf(state) ? best : ghostOf(state, OWN_GHOST);
  const won = state.place === 1 && rankOf(level) > rankOf(beaten);
  return { races: { ...profile.races, [course]: { ghost, beaten: won ? level : beaten } } };
}
