// Where jobs are flown. Waypoints are open ground where the world's law is felt, job sites are the waypoints where
// jobs start, and routes join them. Waypoints and sites follow from the original map alone, so no layer moves one.

import { TURN } from '@/engine/sim/maths';
import { memoised } from '@/engine/sim/memoise';
import {
  vectorBetween,
  distance,
  isWithin,
  offset,
  ORIGIN,
  rounded,
  spiral,
  sweep,
  toward,
  type Point,
} from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { driftVelocityAt } from '@/space/sim/currents';
import { circleAround } from '../guide/guide-step';
import { currentMap, type MapKey } from '../world/current-map';
import { originalMap, originalRocks, SHELTER } from '../world/map';
import { BERTH } from '../world/station';

/** Room for the convoy to turn, or for a ship to stop. */
const CLEARANCE_METRES = 105;
const MIN_STATION_METRES = 900;
const EDGE_MARGIN_METRES = 650;
const GATE_CLEARANCE_METRES = 350;
const SPACING_METRES = 480;
const MAX_NUDGES = 30;
/** Job sites lie within this of the station. */
const MAX_START_METRES = 4200;
/** A job site's id is below this. Frozen, because saves store the ids. */
export const JOB_SITE_COUNT = 25;
/** No leg runs against a current or a pull by more than this, which a hulk could not be towed through. */
const MAX_HEADWIND_SPEED = 75;
const LEG_SAMPLES = 12;

function pointsOnCircle(centre: Point, radius: number): Point[] {
  const count = Math.round((TURN * radius) / SPACING_METRES);
  return Array.from({ length: count }, (_, index) => offset(centre, (TURN * index) / count, radius));
}

/** Candidates lie in currents, beside fences or at the rims of holes. Every other law holds all over its world. */
function candidateWaypoints(world: number): Point[] {
  const { law, radius } = worldAt(world);
  const { hazards, wells } = originalMap(world);
  if (law.gyres) return hazards.gyres.flatMap((gyre) => pointsOnCircle(gyre, gyre.radius));
  if (law.fences) return hazards.fences.flatMap((fence) => pointsOnCircle(fence, fence.radius + 170));
  if (law.greatHole) return wells.flatMap((well) => pointsOnCircle(well, well.radius + 150));
  const rings = Math.floor(Math.min(radius, MAX_START_METRES + EDGE_MARGIN_METRES) / SPACING_METRES);
  return Array.from({ length: rings }, (_, ring) =>
    pointsOnCircle(ORIGIN, MIN_STATION_METRES + 20 + ring * SPACING_METRES),
  ).flat();
}

export const waypointsOf = memoised((world): Point[] => {
  const { dangers, sites } = originalMap(world);
  const fixed = [
    ...dangers,
    ...sites.filter(({ kind }) => kind === 'beacon' || kind === 'field'),
    ...sites.filter(({ kind }) => kind === 'gate').map((gate) => circleAround(gate, GATE_CLEARANCE_METRES)),
    ...originalRocks(world).filter(({ kind }) => kind !== 'debris'),
  ].map(({ x, y, radius }) => ({ x, y, radius }));
  const inBounds = (at: Point): boolean =>
    distance(at, ORIGIN) >= MIN_STATION_METRES && distance(at, ORIGIN) <= worldAt(world).radius - EDGE_MARGIN_METRES;
  const waypoints = candidateWaypoints(world).flatMap((wanted) => {
    const near = fixed.filter((other) => isWithin(other, wanted, other.radius + 2 * CLEARANCE_METRES));
    for (let nudge = 0; nudge < MAX_NUDGES; nudge++) {
      const waypoint = rounded(spiral(wanted, nudge, nudge * 3));
      if (inBounds(waypoint) && near.every((other) => distance(other, waypoint) > other.radius + CLEARANCE_METRES))
        return waypoint;
    }
    return [];
  });
  return waypoints.toSorted((a, b) => distance(a, BERTH) - distance(b, BERTH));
});

export function jobSiteAt(world: number, site: number): Point {
  const waypoints = waypointsOf(world).filter((waypoint) => distance(waypoint, ORIGIN) <= MAX_START_METRES);
  return waypoints[Math.floor(((site % JOB_SITE_COUNT) / JOB_SITE_COUNT) * waypoints.length)] ?? BERTH;
}

function isOpenLeg(map: MapKey, from: Point, to: Point): boolean {
  const { dangers, hazards } = currentMap(map);
  const path = vectorBetween(from, to);
  const mover = { x: from.x, y: from.y, radius: CLEARANCE_METRES * 0.7 };
  if ([SHELTER, ...dangers].some((zone) => sweep(mover, path, zone) <= 1)) return false;
  const way = toward(from, to);
  return Array.from({ length: LEG_SAMPLES + 1 }, (_, index) => index / LEG_SAMPLES).every((share) => {
    const drift = driftVelocityAt(hazards, { x: from.x + path.x * share, y: from.y + path.y * share });
    return drift.x * way.x + drift.y * way.y > -MAX_HEADWIND_SPEED;
  });
}

/** The waypoint that is most nearly some distance on, by an open way, and not back where the route has been. */
export function nextWaypoint(map: MapKey, route: readonly Point[], metres: number): Point {
  const from = route.at(-1) ?? BERTH;
  const costOf = (waypoint: Point): number =>
    Math.abs(distance(from, waypoint) - metres) +
    route.reduce((sum, stop) => sum + 3 * Math.max(0, metres * 0.8 - distance(stop, waypoint)), 0);
  const { sites, rocks } = currentMap(map).added;
  const ranked = waypointsOf(map.world)
    .filter((waypoint) =>
      [...sites, ...rocks].every((added) => distance(added, waypoint) > added.radius + CLEARANCE_METRES),
    )
    .map((waypoint) => ({ waypoint, cost: costOf(waypoint) }))
    .toSorted((a, b) => a.cost - b.cost)
    .map(({ waypoint }) => waypoint);
  return (
    ranked.find((waypoint) => distance(waypoint, from) > metres / 2 && isOpenLeg(map, from, waypoint)) ??
    ranked[0] ??
    from
  );
}

export function buildRoute(map: MapKey, site: number, legs: number, legMetres: number): Point[] {
  const route = [jobSiteAt(map.world, site)];
  while (route.length <= legs) route.push(nextWaypoint(map, route, legMetres));
  return route;
}
