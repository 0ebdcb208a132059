// Flies any ship to a place at cruising speed, where no collision can hurt it.

import { length } from '@/engine/sim/maths';
import { distance, toward, type Circle, type Point } from '@/engine/sim/vector';
import { speedOf } from '../motion';
import type { HullStats } from '../rules';
import type { Ship } from '../state';
import { avoidClusters, avoidObstacles, avoidZones } from './obstacle-avoidance';

const LOOK_AHEAD = { minMetres: 60, seconds: 1.1 };

export interface Surroundings {
  solids: readonly Circle[];
  zones: readonly Circle[];
  /** The velocity at which currents and gravity carry the ship. */
  drift: Point;
  /** Whether it goes round solids that are too close to pass between. The first release's rules do not. */
  skirtsClusters?: boolean;
}

/** The stick that takes a ship to a place and stops it there. */
export function stickToward(ship: Ship, hull: HullStats, place: Point, around: Surroundings): Point {
  const { solids, zones, drift, skirtsClusters } = around;
  const metres = distance(ship, place);
  // The speed from which the ship could still stop, with a margin.
  const speed = Math.min(hull.cruise, Math.sqrt(hull.acceleration * metres), metres * 3);
  const route = avoidZones(ship, toward(ship, place), zones, metres - ship.radius);
  const lookAheadMetres = Math.min(metres, LOOK_AHEAD.minMetres + speedOf(ship) * LOOK_AHEAD.seconds);
  const way = (skirtsClusters ? avoidClusters : avoidObstacles)(ship, route, solids, lookAheadMetres);
  // Cancel the sideways drift first, and spend the remaining speed on going forward.
  const [along, across] = [drift.x * way.x + drift.y * way.y, drift.y * way.x - drift.x * way.y];
  const spare = Math.sqrt(Math.max(0, hull.cruise * hull.cruise - across * across));
  const ahead = Math.min(speed - Math.min(0, along), spare);
  const [x, y] = [way.x * ahead + way.y * across, way.y * ahead - way.x * across];
  const scale = Math.max(hull.cruise, length(x, y));
  return { x: x / scale, y: y / scale };
}
