// Routes to the exit. One flood fill from the exit serves every creep, wherever it is when a tower is built.

import type { Point } from '@/engine/sim/vector';
import { MAPS } from '../content/maps';
import { centreOf, COLUMNS, groundAt, portalSquare, ROWS, SQUARES, type Square } from './grid';
import type { TowersState } from './state';

/** Steps to the exit from each square. */
export type DistanceField = readonly number[];

export const UNREACHABLE = -1;

/** Of two equally short routes, creeps take the one that comes first here. */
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
const WALKABLE = MAPS.map((_, index) => SQUARES.map((one) => !['rock', 'pad'].includes(groundAt(index + 1, one))));

export function stepsToExit(distances: DistanceField, square: Square): number {
  return distances[squareIndex(square)] ?? UNREACHABLE;
}

export function computeDistanceField(course: number, taken: readonly Square[]): DistanceField {
  const unseen = [...(WALKABLE[course - 1] ?? [])];
  const distances = SQUARES.map(() => UNREACHABLE);
  const exit = portalSquare(course, 'exit');
  for (const square of [...taken, exit]) unseen[squareIndex(square)] = false;
  distances[squareIndex(exit)] = 0;
  const queue = [exit];
  for (const square of queue) {
    for (const next of NEIGHBOURS[squareIndex(square)] ?? []) {
      if (!unseen[squareIndex(next)]) continue;
      unseen[squareIndex(next)] = false;
      distances[squareIndex(next)] = stepsToExit(distances, square) + 1;
      queue.push(next);
    }
  }
  return distances;
}

const distanceFieldCache = new WeakMap<readonly Square[], DistanceField>();

export function distanceFieldOf({ course, towers }: TowersState): DistanceField {
  const distances = distanceFieldCache.get(towers) ?? computeDistanceField(course, towers);
  distanceFieldCache.set(towers, distances);
  return distances;
}

/** The next square toward the exit. Undefined at the exit, and where there is no route. */
export function nextSquare(distances: DistanceField, from: Square): Square | undefined {
  const steps = stepsToExit(distances, from);
  if (steps <= 0) return undefined;
  return NEIGHBOURS[squareIndex(from)]?.find((next) => stepsToExit(distances, next) === steps - 1);
}

/** The middle of each square on the walkers' route, entrance first, counting towers on any `added` squares. */
export function routeOf(state: TowersState, ...added: Square[]): Point[] {
  const distances =
    added.length > 0 ? computeDistanceField(state.course, [...state.towers, ...added]) : distanceFieldOf(state);
  const route: Point[] = [];
  let square: Square | undefined = portalSquare(state.course, 'entrance');
  for (; square; square = nextSquare(distances, square)) route.push(centreOf(square));
  return route;
}
