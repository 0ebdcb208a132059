import { TOWERS } from '../content/units';
import { centreOf, FIELD, SQUARES, type Square } from '../sim/grid';
import type { TowersState } from '../sim/state';
import { whyRefused } from '../sim/orders';
import { routeOf } from '../sim/pathfinding';
import { distance, type Point } from '@/engine/sim/vector';

/** Whether a tower could stand there, ignoring its price. */
export function isBuildable(state: TowersState, square: Square): boolean {
  return whyRefused({ ...state, gold: Infinity }, { type: 'build', kind: 'laser', ...square }) === null;
}

/** The free square off the creeps' route that has most of the route in range. Ties go to the field's middle. */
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
