import type { TowerKind } from '../content/units';
import { centreOf, FIELD, SQUARES, type Square } from '../sim/grid';
import type { TowersState } from '../sim/state';
import { whyRefused } from '../sim/orders';
import { fireRateAt, isHidden, rangeOf } from '../sim/laws/firing';
import { timesAlong } from '../sim/laws/route-time';
import { mapOf } from '../sim/map';
import { routeOf } from '../sim/obstacles';
import { distance, type Point } from '@/engine/sim/vector';

/** Whether a tower could stand there, ignoring its price. */
export function isBuildable(state: TowersState, square: Square): boolean {
  return whyRefused({ ...state, gold: Infinity, withheld: [] }, { type: 'build', kind: 'laser', ...square }) === null;
}

/** The free square off the creeps' route that has the creeps in range for longest. Ties go to the field's middle. */
export function suggestSquare(state: TowersState): Square | undefined {
  const route = routeOf(state);
  const middle = { x: FIELD.width / 2, y: FIELD.height / 2 };
  const map = mapOf(state);
  const times = timesAlong(map, route);
  const worthOf = (square: Square): number => {
    const at = centreOf(square);
    const timeCovered = (kind: TowerKind): number => {
      const range = rangeOf(map, { kind, tier: 1, branch: null, ...square });
      const sees = (step: Point): boolean => distance(step, at) <= range && !isHidden(map, kind, at, step);
      return route.reduce((sum, step, index) => (sees(step) ? sum + (times[index] ?? 0) : sum), 0);
    };
    const isOnRoute = route.some((step) => distance(step, at) === 0);
    const covered = isOnRoute || timeCovered('laser') === 0 ? 0 : timeCovered('missile');
    return covered * fireRateAt(map, square) - distance(at, middle) / FIELD.height;
  };
  return SQUARES.map((square) => ({ square, worth: worthOf(square) }))
    .toSorted((a, b) => b.worth - a.worth)
    .find(({ square }) => isBuildable(state, square))?.square;
}
