// How a tower's place changes its fire: beacons and holes its range, heavy ground its reload, and columns its sight.

import { clamp } from '@/engine/sim/maths';
import { isWithin, type Point } from '@/engine/sim/vector';
import { BEACON, COLUMN, HEAVY, HOLE, PIECE_REACH } from '../../content/laws';
import { towerStats, type TowerKind, type TowerVariant } from '../../content/units';
import { centreOf, type Square } from '../grid';
import { groundAt, squaresOf, type TowersMap } from '../map';

/** The piece of this kind whose field the point is in, if there is one. */
export function pieceNear(map: TowersMap, piece: 'beacon' | 'hole', at: Point): Square | undefined {
  return squaresOf(map, piece).find((square) => isWithin(centreOf(square), at, PIECE_REACH));
}

export function rangeFactorAt(map: TowersMap, square: Square): number {
  const at = centreOf(square);
  return pieceNear(map, 'beacon', at) ? BEACON.rangeFactor : pieceNear(map, 'hole', at) ? HOLE.rangeFactor : 1;
}

export function rangeOf(map: TowersMap, tower: TowerVariant & Square): number {
  return towerStats(tower).range * rangeFactorAt(map, tower);
}

export function fireRateAt(map: TowersMap, square: Square): number {
  return groundAt(map, square) === 'heavy' ? HEAVY.pace : 1;
}

/** Whether a column hides a walker at `to` from a tower of this kind. Flyers are above the columns. */
export function isHidden(map: TowersMap, kind: TowerKind, from: Point, to: Point): boolean {
  if (kind === 'rail') return false;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return squaresOf(map, 'column').some((square) => {
    const column = centreOf(square);
    const share = clamp(((column.x - from.x) * dx + (column.y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
    return isWithin(column, { x: from.x + dx * share, y: from.y + dy * share }, COLUMN.radius);
  });
}
