// Law 1: a body that is put somewhere, rather than flown there, must overlap nothing either.

import { gap, offset, type Circle, type Point } from '@/engine/sim/vector';
import { bodiesOf, isAnchored, type Body, type FlightState, type MovingEntity } from './state';

const GOLDEN_ANGLE = 2.399963;
const SEARCH_STEP_METRES = 6;

/** Most bodies are ruled out by one axis alone. */
function overlaps(place: Circle, body: Body): boolean {
  return Math.abs(body.x - place.x) <= body.radius + place.radius && gap(place, body) < 0;
}

/** The wanted place, or the first free one on a spiral round it: nothing is ever born overlapping. */
export function findFreePosition(
  state: FlightState,
  wanted: Circle,
  allowed: (place: Point) => boolean = () => true,
): Point {
  const bodies = bodiesOf(state);
  for (let step = 0; ; step++) {
    const { x, y } = offset(wanted, step * GOLDEN_ANGLE, step * SEARCH_STEP_METRES);
    const place = { x, y, radius: wanted.radius };
    if (allowed(place) && !bodies.some((body) => overlaps(place, body))) return { x, y };
  }
}

/** Moves whatever is loose out of a body that has just been put somewhere. */
export function displaceOverlapping(state: FlightState, body: Body): void {
  for (const other of bodiesOf(state)) {
    if (other === body || isAnchored(other) || gap(other, body) >= 0) continue;
    teleport(other, findFreePosition(state, other));
  }
}

/** Puts a body somewhere else at rest, as if it had always been there. */
export function teleport(body: MovingEntity, { x, y }: Point): void {
  Object.assign(body, { x, y, lastX: x, lastY: y, vx: 0, vy: 0 });
}
