// Routes to the exit. One flood fill from the exit serves every creep, wherever it is when a tower is built.

import type { Point } from '@/engine/sim/vector';
import { centreOf, DIRECTIONS, isOnField, squareIndex, SQUARES, stepFrom, type Square } from './grid';
import type { TowersMap } from './map';

/** Steps to the exit from each square. */
export type DistanceField = readonly number[];

export const UNREACHABLE = -1;

const NEIGHBOURS = SQUARES.map((square) => DIRECTIONS.map((side) => stepFrom(square, side)).filter(isOnField));

export function stepsToExit(distances: DistanceField, square: Square): number {
  return distances[squareIndex(square)] ?? UNREACHABLE;
}

export function computeDistanceField({ walkable, exit }: TowersMap, taken: readonly Square[]): DistanceField {
  const unseen = [...walkable];
  const distances = SQUARES.map(() => UNREACHABLE);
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

/** The next square toward the exit. Undefined at the exit, and where there is no route. */
export function nextSquare(distances: DistanceField, from: Square): Square | undefined {
  const steps = stepsToExit(distances, from);
  if (steps <= 0) return undefined;
  return NEIGHBOURS[squareIndex(from)]?.find((next) => stepsToExit(distances, next) === steps - 1);
}

/** The middle of each square on the walkers' route, entrance first. */
export function routeThrough({ entrance }: TowersMap, distances: DistanceField): Point[] {
  const route: Point[] = [];
  for (let square: Square | undefined = entrance; square; square = nextSquare(distances, square))
    route.push(centreOf(square));
  return route;
}
