// All that a race remembers.

import { courseAt, MEDALS, type Medal } from '../content/courses';
import type { Ghost, Level } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import type { FlightCommand } from '@/space/sim/command';
import type { Race } from '@/space/sim/race-state';
import type { FlightState } from '@/space/sim/state';

/** The stick is read this often, which keeps a whole run small enough for a link. */
export const STICK_SAMPLE_TICKS = 3;
/** A ghost's path has a point this often. */
export const PATH_SAMPLE_TICKS = 20;
/** A pilot who has not finished by then is out. */
export const MAX_RACE_TICKS = seconds(300);

export type StickSample = Pick<FlightCommand, 'x' | 'y' | 'turbo' | 'brake'>;

export interface RaceState {
  /** The version that it was begun under. Only under that can its log be flown again. */
  rules: number;
  seed: number;
  course: number;
  level: Level;
  flight: FlightState;
  race: Race;
  /** The stick at every reading since the flight began, countdown included. */
  log: StickSample[];
  /** The player's own, for the ghost that this run may become. */
  path: number[];
  ghost: Ghost | null;
  /** The player's place, from 1, once they have finished. */
  place: number | null;
}

export type RaceEvent =
  | { type: 'count'; left: number }
  | { type: 'lap'; lap: number; of: number }
  /** Ticks behind the ghost at a ring, or with no ghost, behind the best rival to have passed it. */
  | (Point & { type: 'split'; ticks: number })
  | { type: 'finish'; place: number };

/** The tick of the race at which the player passed each ring. */
export function splitsOf({ race }: RaceState): readonly number[] {
  return race.racers[0]?.splits ?? [];
}

/** The clock, which stops at the finish and is below zero in the countdown. */
export function raceClockTicks(state: RaceState): number {
  return state.place === null ? state.flight.tick - state.race.startTick : (splitsOf(state).at(-1) ?? 0);
}

export function medalTicks(course: number, medal: Medal): number {
  return seconds(Math.round(courseAt(course).goldSeconds * MEDALS[medal] * 2) / 2);
}

export function medalFor(course: number, ticks: number): Medal | undefined {
  return (['gold', 'silver', 'bronze'] as const).find((medal) => ticks <= medalTicks(course, medal));
}
