// What earns the tour's stars, and what they open.

import { MAPS } from './maps';
import { TOUR_MAPS } from './tour-maps';
import { TOWER_KINDS, type TowerKind } from './units';

export const FIRST_TOUR_COURSE = MAPS.length + 1;
export const COURSE_COUNT = MAPS.length + TOUR_MAPS.length;

/** The lives that must be left for each star. */
export const LIVES_FOR_STARS = [1, 10, 18] as const;
export const STARS_PER_MAP = LIVES_FOR_STARS.length;

export const STARS_FOR_TOWER: Readonly<Record<TowerKind, number>> = {
  laser: 0,
  missile: 0,
  frost: 2,
  flak: 5,
  arc: 8,
  rail: 12,
};

/** From here on every player has the rail, and armour is thicker, so that lasers are not the answer to everything. */
export const THICK_ARMOUR = { fromStars: STARS_FOR_TOWER.rail, multiplier: 3 };

export type TourStop = (typeof TOUR_MAPS)[number] & { course: number };

export const TOUR: readonly TourStop[] = TOUR_MAPS.map((map, index) => ({ ...map, course: FIRST_TOUR_COURSE + index }));

/** Undefined for a classic map. */
export function tourStop(course: number): TourStop | undefined {
  return TOUR[course - FIRST_TOUR_COURSE];
}

export function starsForLives(lives: number): number {
  return LIVES_FOR_STARS.filter((least) => lives >= least).length;
}

export function towersWithheldAt(stars: number): TowerKind[] {
  return TOWER_KINDS.filter((kind) => stars < STARS_FOR_TOWER[kind]);
}
