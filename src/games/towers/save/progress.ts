// The stars that the player has earned on the tour, and what follows from them.

import * as v from 'valibot';
import type { ProgressFormat } from '@/engine/game/rules';
import { upTo } from '@/engine/save/common-schemas';
import { tableOf } from '@/engine/save/limits';
import { mergeByKey } from '@/engine/save/merge-by-key';
import { progressSection, type Profile } from '@/engine/save/profile';
import type { Setup } from '@/engine/sim/game';
import {
  FIRST_TOUR_COURSE,
  STARS_PER_MAP,
  starsForLives,
  TOUR,
  tourStop,
  towersWithheldAt,
  type TourStop,
} from '../content/tour';
import type { TowersState } from '../sim/state';
import { hasHeldAllWaves } from '../sim/waves';

const MAX_MAPS = 200;

const ProgressSchema = v.object({
  /** The most stars earned on each map, by its id. */
  stars: v.optional(tableOf(upTo(STARS_PER_MAP, 0), MAX_MAPS), {}),
});
export type TourProgress = v.InferOutput<typeof ProgressSchema>;

export const tourProgress = progressSection<TourProgress>('towers', ProgressSchema);

export const TOUR_PROGRESS_FORMAT: ProgressFormat<TourProgress> = {
  schema: ProgressSchema,
  merge: (mine, theirs) => ({ stars: mergeByKey(mine.stars, theirs.stars, Math.max) }),
};

export function starsOn({ stars }: TourProgress, { id }: TourStop): number {
  return stars[id] ?? 0;
}

export function totalStars(progress: TourProgress): number {
  return TOUR.reduce((sum, stop) => sum + starsOn(progress, stop), 0);
}

export function isOpen(progress: TourProgress, stop: TourStop): boolean {
  return totalStars(progress) >= stop.starsToOpen;
}

/** The first open map that has not been held, or else the first with a star to gain. Undefined once every star is won. */
export function nextStop(progress: TourProgress): TourStop | undefined {
  const open = TOUR.filter((stop) => isOpen(progress, stop));
  const firstBelow = (stars: number): TourStop | undefined => open.find((stop) => starsOn(progress, stop) < stars);
  return firstBelow(1) ?? firstBelow(STARS_PER_MAP);
}

/** The course that Start begins. A friend's link can leave a locked map as the last one played, which gives way to the player's own next. */
export function chosenCourse(profile: Profile): number {
  const progress = tourProgress.read(profile);
  const course = profile.courses['towers'];
  const stop = course === undefined ? undefined : tourStop(course);
  if (course !== undefined && (!stop || isOpen(progress, stop))) return course;
  return nextStop(progress)?.course ?? FIRST_TOUR_COURSE;
}

export function chosenSetup(profile: Profile): Partial<Setup> {
  return { course: chosenCourse(profile), withheld: towersWithheldAt(totalStars(tourProgress.read(profile))) };
}

/** Undefined on a classic map and on a design. */
export function stopOf({ course, design }: TowersState): TourStop | undefined {
  return design ? undefined : tourStop(course);
}

export function starsWon(state: TowersState): number {
  return hasHeldAllWaves(state) ? starsForLives(state.lives) : 0;
}

/** A link may lend a map or a tower that the player has not opened. Such a game earns no stars. */
export function earnsStars(state: TowersState, progress: TourProgress): boolean {
  const stop = stopOf(state);
  const locked = towersWithheldAt(totalStars(progress));
  return stop !== undefined && isOpen(progress, stop) && locked.every((kind) => state.withheld.includes(kind));
}

export function profileAfter(state: TowersState, profile: Profile): Partial<Profile> | null {
  const progress = tourProgress.read(profile);
  const [stop, stars] = [stopOf(state), starsWon(state)];
  if (!stop || !earnsStars(state, progress) || stars <= starsOn(progress, stop)) return null;
  return tourProgress.write(profile, { stars: { ...progress.stars, [stop.id]: stars } });
}
