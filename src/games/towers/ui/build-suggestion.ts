// Where Tower Defense suggests building.

import { centreOf, SQUARES } from '../content/maps';
import { whyRefused } from '../sim/orders';
import { COLUMNS, ROWS, SQUARE_SIZE, type Square, type TowersState } from '../sim/state';
import { TOWERS } from '../content/units';
import { routeOf } from '../sim/pathfinding';
import { distance, type Point } from '@/engine/sim/vector';

export const FIELD = { width: COLUMNS * SQUARE_SIZE, height: ROWS * SQUARE_SIZE };

/** Whether a tower could stand there, whatever the gold in hand. */
export function isBuildable(state: TowersState, square: Square): boolean {
  return whyRefused({ ...state, gold: Infinity }, { type: 'build', kind: 'laser', ...square }) === null;
}

/** The free square beside the creeps' way that has most of it in range. Of equals, the nearest the field's middle. */
export function suggestSquare(state: TowersState): Square | undefined {
  const route = routeOf(state);
  const middle = { x: FIELD.width / 2, y: FIELD.height / 2 };
  const worthOf = (at: Point): number => {
    const gaps = route.map((step) => distance(step, at));
    const covered = gaps.includes(0) ? 0 : gaps.filter((gap) => gap <= TOWERS.missile.tiers[0].range).length;
    return covered - distance(at, middle) / FIELD.height;
  };
  return SQUARES.map((square) => ({ square, worth: worthOf(centreOf(square)) }))
    .toSorted((a, b) => b.worth - a.worth)
    .find(({ square }) => isBuildable(state, square))?.square;
}
