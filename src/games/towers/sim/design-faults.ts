// Why a design cannot be played.

import * as v from 'valibot';
import type { DesignFault } from '@/engine/game/rules';
import { isWithin } from '@/engine/sim/vector';
import { GROUNDS } from '../content/ground';
import { TOWERS } from '../content/units';
import { DesignSchema, type Design } from './design';
import { centreOf, SQUARES, type Square } from './grid';
import { designMap, groundAt, squaresOf } from './map';
import { computeDistanceField, routeThrough, stepsToExit, UNREACHABLE } from './pathfinding';

export type FaultId = 'noWay' | 'onlyThroughSandstone' | 'tooShort' | 'nowhereToBuild';

/** The fewest steps from the entrance to the exit. */
const SHORTEST_WAY = 5;

export function faultOf(design: Design): (DesignFault & { id: FaultId }) | null {
  const map = designMap(design);
  const walls = squaresOf(map, 'sandstone');
  const stepsRound = (taken: readonly Square[]): number => stepsToExit(computeDistanceField(map, taken), map.entrance);
  if (stepsRound([]) === UNREACHABLE) return { id: 'noWay', at: centreOf(map.exit) };
  if (stepsRound(walls) === UNREACHABLE) return { id: 'onlyThroughSandstone', at: centreOf(map.exit) };
  if (stepsRound(walls) < SHORTEST_WAY) return { id: 'tooShort', at: centreOf(map.exit) };
  const route = routeThrough(map, computeDistanceField(map, walls));
  const isSite = (square: Square): boolean =>
    GROUNDS[groundAt(map, square)].buildable === true &&
    route.some((step) => isWithin(step, centreOf(square), TOWERS.laser.tiers[0].range)) &&
    stepsRound([...walls, square]) !== UNREACHABLE;
  return SQUARES.some(isSite) ? null : { id: 'nowhereToBuild' };
}

export const PlayableDesignSchema = v.pipe(
  DesignSchema,
  // A check runs even after an earlier one has failed, and a layout with no exit makes no map.
  v.check((design) => v.is(DesignSchema, design) && faultOf(design) === null),
);
