// A side event can happen anywhere, so it has to find room for itself among the rocks and hazards.

import { wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, minBy, offset, ORIGIN, SPIRAL_RADIANS, type Circle, type Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { isAnchored } from '@/space/sim/body-kinds';
import { bodiesOf } from '@/space/sim/state';
import type { CampaignState } from '../state';
import { currentMap } from '../world/current-map';
import { SHELTER } from '../world/map';

const RIM_MARGIN_METRES = 150;
const SEARCH = { places: 60, metres: 240 };
/** In a search for room, a metre inside a hazard is as bad as this many inside a rock. */
const HAZARD_WEIGHT = 4;
const LOOKAHEAD = { metres: [180, 380], radius: 130, radiansPerSecond: 0.9 };

/** How far a circle reaches into the one of the others that it overlaps most. */
function overlapWith(others: readonly Circle[], at: Point, radius: number): number {
  return others.reduce((most, other) => Math.max(most, other.radius + radius - distance(other, at)), 0);
}

function hazardOverlap(campaign: CampaignState, at: Point, radius: number): number {
  const pastRim = distance(at, ORIGIN) + radius + RIM_MARGIN_METRES - worldAt(campaign.world).radius;
  return Math.max(pastRim, overlapWith([SHELTER, ...currentMap(campaign).dangers], at, radius));
}

/** The nearest place to a point with this much room or, where there is none nearby, the one with the most. */
export function roomNear(campaign: CampaignState, wanted: Point, radius: number): Point {
  const solids = bodiesOf(campaign.flight).filter(
    (body) => isAnchored(body) && distance(body, wanted) < SEARCH.metres + radius + body.radius,
  );
  const places = Array.from({ length: SEARCH.places }, (_, step) =>
    offset(wanted, step * SPIRAL_RADIANS, SEARCH.metres * Math.sqrt(step / SEARCH.places)),
  );
  const crowding = (at: Point): number =>
    overlapWith(solids, at, radius) + HAZARD_WEIGHT * hazardOverlap(campaign, at, radius);
  const { x, y } = places.find((at) => crowding(at) === 0) ?? minBy(places, crowding) ?? wanted;
  return { x, y };
}

/** The heading after a tick, for something that roams. It turns to `side` while a hazard or the rim lies ahead. */
export function turnFromHazards(campaign: CampaignState, at: Point, heading: number, side: number): number {
  const isOpenAt = (metres: number): boolean =>
    hazardOverlap(campaign, offset(at, heading, metres), LOOKAHEAD.radius) === 0;
  if (LOOKAHEAD.metres.every(isOpenAt)) return heading;
  return wrapAngle(heading + side * LOOKAHEAD.radiansPerSecond * TICK_SECONDS);
}

/** Moves a place or a body, and leaves the rest of it as it is. */
export function moveTo(thing: Point, { x, y }: Point): void {
  thing.x = x;
  thing.y = y;
}
