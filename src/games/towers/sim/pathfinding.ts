// The ways to the exit. One flood from the exit serves every creep, wherever a new tower finds it.

import type { Point } from '@/engine/sim/vector';
import { centreOf, portalSquare, groundAt, MAPS, SQUARES } from '../content/maps';
import { COLUMNS, ROWS, type Square, type TowersState } from './state';

/** Steps to the exit from each square. */
export type DistanceField = readonly number[];

export const UNREACHABLE = -1;

/** Of two equally short ways, creeps take the one that comes first here. */
const DIRECTIONS: readonly Square[] = [
  { column: 0, row: -1 },
  { column: 1, row: 0 },
  { column: -1, row: 0 },
  { column: 0, row: 1 },
];

function squareIndex({ column, row }: Square): number {
  return row * COLUMNS + column;
}

function neighboursOf(square: Square): Square[] {
  return DIRECTIONS.map((side) => ({ column: square.column + side.column, row: square.row + side.row })).filter(
    ({ column, row }) => column >= 0 && column < COLUMNS && row >= 0 && row < ROWS,
  );
}

const NEIGHBOURS = SQUARES.map(neighboursOf);
const WALKABLE = MAPS.map((_, index) =>
  SQUARES.map(({ column, row }) => !['rock', 'pad'].includes(groundAt(index + 1, column, row))),
);

export function stepsToExit(ways: DistanceField, square: Square): number {
  return ways[squareIndex(square)] ?? UNREACHABLE;
}

export function computeDistanceField(course: number, taken: readonly Square[]): DistanceField {
  const unseen = [...(WALKABLE[course - 1] ?? [])];
  const ways = SQUARES.map(() => UNREACHABLE);
  const exit = portalSquare(course, 'exit');
  for (const square of [...taken, exit]) unseen[squareIndex(square)] = false;
  ways[squareIndex(exit)] = 0;
  const queue = [exit];
  for (const square of queue) {
    for (const next of NEIGHBOURS[squareIndex(square)] ?? []) {
      if (!unseen[squareIndex(next)]) continue;
      unseen[squareIndex(next)] = false;
      ways[squareIndex(next)] = stepsToExit(ways, square) + 1;
      queue.push(next);
    }
  }
  return ways;
}

const distanceFieldCache = new WeakMap<readonly Square[], DistanceField>();

export function distanceFieldOf({ course, towers }: TowersState): DistanceField {
  const ways = distanceFieldCache.get(towers) ?? computeDistanceField(course, towers);
  distanceFieldCache.set(towers, ways);
  return ways;
}

/** Undefined at the exit, and where there is no way. */
export function nextSquare(ways: DistanceField, from: Square): Square | undefined {
  const steps = stepsToExit(ways, from);
  return steps > 0 ? NEIGHBOURS[squareIndex(from)]?.find((next) => stepsToExit(ways, next) === steps - 1) : undefined;
}

/** The middle of each square on the walkers' way, entrance first. With `added`, as towers there would leave it. */
export function routeOf(state: TowersState, ...added: Square[]): Point[] {
  const ways =
    added.length > 0 ? computeDistanceField(state.course, [...state.towers, ...added]) : distanceFieldOf(state);
  const route: Point[] = [];
  let square: Square | undefined = portalSquare(state.course, 'entrance');
  for (; square; square = nextSquare(ways, square)) route.push(centreOf(square));
  return route;
}
