// How one swarmer flies. A game shapes a swarm by moving the posts of its members.

import { distance, toward, type Circle, type Point } from '@/engine/sim/vector';
import { flagshipOf } from '../flagship/core';
import { isSwarmBody, type FlightContext } from '../flight-context';
import { steer } from '../helm';
import type { RaiderHull } from '../rules';
import { FLEEING, type Raider } from '../state';
import { avoidObstacles, avoidZones, bodiesAhead } from './obstacle-avoidance';

/** A swarmer flies at the speed that would bring it to its post in this time, so it trails a moving one by as much. */
const CATCH_UP_SECONDS = 0.35;
const ZONE_METRES = 120;
/** Swarmers keep this far from a flagship's hull, where they would hide its tells and stop the shots at its core. */
export const FLAGSHIP_BERTH_METRES = 150;

/** The wanted velocity as a share of cruise. One that keeps no post hunts its prey, or the player. */
function wantedCourse({ state }: FlightContext, raider: Raider, { cruise }: RaiderHull): Point {
  if (raider.preyId !== FLEEING)
    return toward(raider, state.crafts.find(({ id }) => id === raider.preyId) ?? state.player);
  return toward(raider, raider.post, distance(raider, raider.post) / (cruise * CATCH_UP_SECONDS));
}

/** It steers round all but its own sort and the player: a swarm's shape keeps its members apart. */
export function flySwarmer(flight: FlightContext, raider: Raider, hull: RaiderHull, zones: readonly Circle[]): void {
  const { state, rules } = flight;
  const wanted = wantedCourse(flight, raider, hull);
  const flagship = flagshipOf(state);
  const berth = flagship && { x: flagship.x, y: flagship.y, radius: flagship.radius + FLAGSHIP_BERTH_METRES };
  const open = avoidZones(raider, wanted, berth ? [...zones, berth] : zones, ZONE_METRES);
  const solids = bodiesAhead(flight, raider, open).filter((body) => body !== state.player && !isSwarmBody(rules, body));
  const course = avoidObstacles(raider, open, solids, Infinity);
  // Turbo only on a clear course, because a crash above cruising speed kills it.
  const turbo = course === wanted && wanted.x * wanted.x + wanted.y * wanted.y > hull.turbo;
  steer(raider, hull, { x: course.x, y: course.y, turbo, brake: false });
}
