// A finished race as something to race against.

import type { Ghost, Setup } from '@/engine/sim/game';
import { clamp, inverseLerp, lerp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, ORIGIN, rounded, type Point } from '@/engine/sim/vector';
import { RULESETS, type CourseId } from '../content/rulesets';
import { commandFromSample, isRaceOver, races } from './game';
import { catmullRom } from './centre-line';
import { raceClockTicks, PATH_SAMPLE_TICKS, splitsOf, type RaceState, type StickSample } from './state';
import { trackOf } from './track';

/** The ghost of a finished race. Its path is extended past the line, so that it does not stop short. */
export function ghostOf(state: RaceState, name: string): Ghost {
  const { x, y, vx, vy } = state.flight.player;
  const ahead = (PATH_SAMPLE_TICKS - ((raceClockTicks(state) - 1) % PATH_SAMPLE_TICKS) - 1) * TICK_SECONDS;
  const end = rounded({ x: x + vx * ahead, y: y + vy * ahead });
  const path = [...state.path, end.x, end.y];
  return { name, ticks: raceClockTicks(state), splits: [...splitsOf(state)], path, verified: true };
}

/** The time at each ring of a race that is flown at one speed from the first ring to the last. */
function evenSplits(rings: readonly Point[], ticks: number): number[] {
  let metres = 0;
  const reached = rings.map((ring, index) => (metres += distance(rings[index - 1] ?? ring, ring)));
  return reached.map((along) => Math.round((ticks * along) / metres));
}

/** A ghost for a race whose path is not known. It goes from ring to ring: by `splits` if they fit the course, or evenly. */
export function paceGhost(course: CourseId, { name, ticks, splits: claimed }: Omit<Ghost, 'path' | 'verified'>): Ghost {
  const { rings } = trackOf(course);
  const splits = claimed.length === rings.length && claimed.at(-1) === ticks ? claimed : evenSplits(rings, ticks);
  const path = Array.from({ length: Math.ceil(ticks / PATH_SAMPLE_TICKS) + 1 }, (_, sample) => {
    const now = Math.min(ticks, sample * PATH_SAMPLE_TICKS);
    const next = splits.findIndex((split) => split >= now);
    const to = rings[next] ?? ORIGIN;
    const from = rings[next - 1] ?? to;
    const share = inverseLerp(now, splits[next - 1] ?? -1, splits[next] ?? ticks);
    const { x, y } = rounded({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
    return [x, y];
  });
  return { name, ticks, splits, path: path.flat(), verified: false };
}

/** Flies a log again, to the finish or to its end. */
export function replayRaceLog(setup: Setup, log: readonly StickSample[]): RaceState {
  const state = races.create(setup);
  const { sampleTicks } = RULESETS[state.ruleset].stick;
  for (const sample of log) {
    const command = commandFromSample(sample);
    for (let tick = 0; tick < sampleTicks && !isRaceOver(state); tick++) races.step(state, command);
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
