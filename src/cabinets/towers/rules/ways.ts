// The ways to the exit. One flood from the exit serves every creep, wherever a new tower finds it.

import type { Point } from '../../../core/vector';
import { centreOf, endOf, groundAt, MAPS, SQUARES } from './maps';
import { COLUMNS, ROWS, type Square, type TowersState } from './state';

/** Steps to the exit from each square. */
export type Ways = readonly number[];

export const NO_WAY = -1;

/** Of two equally short ways, creeps take the one that comes first here. */
const SIDES: readonly Square[] = [
  { column: 0, row: -1 },
  { column: 1, row: 0 },
  { column: -1, row: 0 },
  { column: 0, row: 1 },
];

function indexOf({ column, row }: Square): number {
  return row * COLUMNS + column;
}

function neighboursOf(square: Square): Square[] {
  return SIDES.map((side) => ({ column: square.column + side.column, row: square.row + side.row })).filter(
    ({ column, row }) => column >= 0 && column < COLUMNS && row >= 0 && row < ROWS,
  );
}

const NEIGHBOURS = SQUARES.map(neighboursOf);
const WALKABLE = MAPS.map((_, index) =>
  SQUARES.map(({ column, row }) => !['rock', 'pad'].includes(groundAt(index + 1, column, row))),
);

export function stepsFrom(ways: Ways, square: Square): number {
  return ways[indexOf(square)] ?? NO_WAY;
}

export function findWays(course: number, taken: readonly Square[]): Ways {
  const unseen = [...(WALKABLE[course - 1] ?? [])];
  const ways = SQUARES.map(() => NO_WAY);
  const exit = endOf(course, 'exit');
  for (const square of [...taken, exit]) unseen[indexOf(square)] = false;
  ways[indexOf(exit)] = 0;
  const queue = [exit];
  for (const square of queue) {
    for (const next of NEIGHBOURS[indexOf(square)] ?? []) {
      if (!unseen[indexOf(next)]) continue;
      unseen[indexOf(next)] = false;
      ways[indexOf(next)] = stepsFrom(ways, square) + 1;
      queue.push(next);
    }
  }
  return ways;
}

const remembered = new WeakMap<readonly Square[], Ways>();

export function waysOf({ course, towers }: TowersState): Ways {
  const ways = remembered.get(towers) ?? findWays(course, towers);
  remembered.set(towers, ways);
  return ways;
}

/** Undefined at the exit, and where there is no way. */
export function stepOn(ways: Ways, from: Square): Square | undefined {
  const steps = stepsFrom(ways, from);
  return steps > 0 ? NEIGHBOURS[indexOf(from)]?.find((next) => stepsFrom(ways, next) === steps - 1) : undefined;
}

/** The middle of each square on the walkers' way, entrance first. With `added`, as towers there would leave it. */
export function routeOf(state: TowersState, ...added: Square[]): Point[] {
  const ways = added.length > 0 ? findWays(state.course, [...state.towers, ...added]) : waysOf(state);
  const route: Point[] = [];
  let square: Square | undefined = endOf(state.course, 'entrance');
  for (; square; square = stepOn(ways, square)) route.push(centreOf(square));
  return route;
}
