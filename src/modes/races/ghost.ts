// A finished race as something to race against.

import type { Ghost, Setup } from '../../core/game';
import { clamp } from '../../core/maths';
import { TICK_SECONDS } from '../../core/time';
import { rounded, type Point } from '../../core/vector';
import { commandOf, isOver, races } from './game';
import { spline } from './line';
import { clockOf, PATH_TICKS, splitsOf, STICK_TICKS, type RaceState, type Sample } from './state';

/** Its path is carried on past the line, so that it does not stop short of it. */
export function ghostOf(state: RaceState, name: string): Ghost {
  const { x, y, vx, vy } = state.flight.player;
  const ahead = (PATH_TICKS - ((clockOf(state) - 1) % PATH_TICKS) - 1) * TICK_SECONDS;
  const end = rounded({ x: x + vx * ahead, y: y + vy * ahead });
  const path = [...state.path, end.x, end.y];
  return { name, ticks: clockOf(state), splits: [...splitsOf(state)], path, verified: true };
}

/** Flies a log again, to the finish or to its end. */
export function rerun(setup: Setup, log: readonly Sample[]): RaceState {
  const state = races.create(setup);
  for (const sample of log) {
    const command = commandOf(sample);
    for (let tick = 0; tick < STICK_TICKS && !isOver(state); tick++) races.step(state, command);
  }
  return state;
}

/** Where a ghost is at a moment of the race. It waits at each end of its path. */
export function ghostAt({ path }: Ghost, ticks: number): Point {
  const last = path.length / 2 - 1;
  const along = clamp(ticks / PATH_TICKS, 0, last);
  const index = Math.floor(along);
  const [x = 0, y = 0] = [0, 1].map((axis) =>
    spline(
      [-1, 0, 1, 2].map((by) => path[2 * clamp(index + by, 0, last) + axis] ?? 0),
      along - index,
    ),
  );
  return { x, y };
}
