// What stands in the walkers' way in a game: towers, the frames of sold ones, and sandstone.

import type { Point } from '@/engine/sim/vector';
import type { Square } from './grid';
import { mapOf } from './map';
import { computeDistanceField, routeThrough, type DistanceField } from './pathfinding';
import type { TowersState } from './state';

/** The distances to the exit if towers stood on the `added` squares too. */
export function distanceFieldWith(state: TowersState, added: readonly Square[]): DistanceField {
  return computeDistanceField(mapOf(state), [...state.towers, ...state.frames, ...state.walls, ...added]);
}

type CachedField = Pick<TowersState, 'frames' | 'walls'> & { distances: DistanceField };
const cache = new WeakMap<TowersState['towers'], CachedField>();

export function distanceFieldOf(state: TowersState): DistanceField {
  const { towers, frames, walls } = state;
  const cached = cache.get(towers);
  if (cached?.frames === frames && cached.walls === walls) return cached.distances;
  const distances = distanceFieldWith(state, []);
  cache.set(towers, { frames, walls, distances });
  return distances;
}

/** The walkers' route, counting towers on any `added` squares. */
export function routeOf(state: TowersState, ...added: Square[]): Point[] {
  return routeThrough(mapOf(state), added.length > 0 ? distanceFieldWith(state, added) : distanceFieldOf(state));
}
