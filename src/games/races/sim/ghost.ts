// A finished race as something to race against.

import type { Ghost, Setup } from '@/engine/sim/game';
import { clamp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { rounded, type Point } from '@/engine/sim/vector';
import { commandFromSample, isRaceOver, races } from './game';
import { catmullRom } from './centre-line';
import {
  raceClockTicks,
  PATH_SAMPLE_TICKS,
  splitsOf,
  STICK_SAMPLE_TICKS,
  type RaceState,
  type StickSample,
} from './state';

/** The ghost of a finished race. Its path is extended past the line, so that it does not stop short. */
export function ghostOf(state: RaceState, name: string): Ghost {
  const { x, y, vx, vy } = state.flight.player;
  const ahead = (PATH_SAMPLE_TICKS - ((raceClockTicks(state) - 1) % PATH_SAMPLE_TICKS) - 1) * TICK_SECONDS;
  const end = rounded({ x: x + vx * ahead, y: y + vy * ahead });
  const path = [...state.path, end.x, end.y];
  return { name, ticks: raceClockTicks(state), splits: [...splitsOf(state)], path, verified: true };
}

/** Flies a log again, to the finish or to its end. */
export function replayRaceLog(setup: Setup, log: readonly StickSample[]): RaceState {
  const state = races.create(setup);
  for (const sample of log) {
    const command = commandFromSample(sample);
    for (let tick = 0; tick < STICK_SAMPLE_TICKS && !isRaceOver(state); tick++) races.step(state, command);
  }
  return state;
}

/** Where a ghost is at a moment of the race. It waits at each end of its path. */
export function ghostPositionAt({ path }: Ghost, ticks: number): Point {
  const last = path.length / 2 - 1;
  const along = clamp(ticks / PATH_SAMPLE_TICKS, 0, last);
  const index = Math.floor(along);
  const [x = 0, y = 0] = [0, 1].map((axis) =>
    catmullRom(
      [-1, 0, 1, 2].map((by) => path[2 * clamp(index + by, 0, last) + axis] ?? 0),
      along - index,
    ),
  );
  return { x, y };
}
