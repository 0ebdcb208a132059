// Stormglass's pylons. Each arcs along its row and its column to the first tower or pylon, unless a rock is in the way.

import { DIRECTIONS, isAmong, isOnField, squareIndex, stepFrom, type Square } from '../grid';
import { groundAt, squaresOf, type TowersMap } from '../map';

export interface Arc {
  from: Square;
  to: Square;
  /** The squares between its ends, of which at least one can be walked on. */
  crosses: readonly Square[];
}

function arcToward(map: TowersMap, towers: readonly Square[], from: Square, direction: Square): Arc[] {
  const crosses: Square[] = [];
  for (let to = stepFrom(from, direction); isOnField(to); to = stepFrom(to, direction)) {
    const ground = groundAt(map, to);
    // Two pylons share one arc, which belongs to the first of them.
    if (ground === 'rock' || (ground === 'pylon' && squareIndex(to) < squareIndex(from))) break;
    if (ground === 'pylon' || isAmong(towers, to))
      return crosses.some((square) => map.walkable[squareIndex(square)]) ? [{ from, to, crosses }] : [];
    crosses.push(to);
  }
  return [];
}

export function arcsOf(map: TowersMap, towers: readonly Square[]): Arc[] {
  return squaresOf(map, 'pylon').flatMap((pylon) => DIRECTIONS.flatMap((way) => arcToward(map, towers, pylon, way)));
}
