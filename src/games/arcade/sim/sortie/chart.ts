// A Sortie's route: one world, then one of two, then one of the two that lie beyond it, with a stop on every leg.

import { createDice, pickDistinct } from '@/engine/sim/dice';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { BRANCH_STOPS, type StopName } from '../../content/sortie';
import type { ArcadeState } from '../state';

/** Where the first leg starts. It is no world's number. */
export const HOME = 0;

export interface Leg {
  from: number;
  to: number;
  stop: StopName;
}

export interface Chart {
  /** The worlds that may come first, second and third. No world is there twice. */
  columns: number[][];
  legs: Leg[];
}

/** Every kind of stop is on every chart, and no way through meets one kind twice. */
export function chartOf({ seed }: Pick<ArcadeState, 'seed'>): Chart {
  const dice = createDice(Math.imul(seed, 0xc2b2_ae35) ^ 0x27d4_eb2f);
  const worlds = pickDistinct(dice, WORLD_NUMBERS, 6);
  const stops = pickDistinct(dice, BRANCH_STOPS, BRANCH_STOPS.length);
  const world = (place: number): number => rowAt(worlds, place, 'place');
  const leg = (from: number, to: number, stop: number): Leg => ({
    from: world(from),
    to: world(to),
    stop: rowAt(stops, stop, 'stop'),
  });
  const first: Leg = { from: HOME, to: world(1), stop: 'armoury' };
  return {
    columns: [worlds.slice(0, 1), worlds.slice(1, 3), worlds.slice(3)],
    legs: [first, leg(1, 2, 1), leg(1, 3, 2), leg(2, 4, 3), leg(2, 5, 2), leg(3, 5, 4), leg(3, 6, 1)],
  };
}

/** The legs that lead on from the last world freed. */
export function legsAhead(run: Pick<ArcadeState, 'seed' | 'reports'>): Leg[] {
  const here = run.reports.at(-1)?.world ?? HOME;
  return chartOf(run).legs.filter(({ from }) => from === here);
}

/** A leg `beyond` can still be reached by a later choice, and a `closed` one by none. */
export function legStatusOf(
  run: Pick<ArcadeState, 'seed' | 'reports'>,
  { from, to }: Leg,
): 'flown' | 'next' | 'beyond' | 'closed' {
  const path = [HOME, ...run.reports.map(({ world }) => world)];
  if (path.at(-1) === from) return 'next';
  if (path.includes(from)) return path.includes(to) ? 'flown' : 'closed';
  const isOpen = (leg: Leg): boolean => leg.to === from && legStatusOf(run, leg) !== 'closed';
  return chartOf(run).legs.some(isOpen) ? 'beyond' : 'closed';
}
