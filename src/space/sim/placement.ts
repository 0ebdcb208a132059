// Puts bodies in places where they overlap nothing.

import { gap, offset, type Circle, type Point } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import { isAnchored } from './body-kinds';
import { bodiesOf, type Body, type FlightState, type MovingEntity } from './state';

const GOLDEN_ANGLE = 2.399963;
const SEARCH_STEP_METRES = 6;

/** Tests one axis first, which rules out most bodies cheaply. */
function overlaps(place: Circle, body: Body): boolean {
  return Math.abs(body.x - place.x) <= body.radius + place.radius && gap(place, body) < 0;
}

/** The wanted place, or the first free one on a spiral round it. */
export function findFreePosition(state: FlightState, wanted: Circle, allowed?: (place: Point) => boolean): Point {
  const bodies = bodiesOf(state);
  for (let step = 0; ; step++) {
    spendWork(bodies.length + 1);
    const { x, y } = offset(wanted, step * GOLDEN_ANGLE, step * SEARCH_STEP_METRES);
    const place = { x, y, radius: wanted.radius };
    if ((!allowed || allowed(place)) && !bodies.some((body) => overlaps(place, body))) return { x, y };
  }
}

/** Moves whatever is loose out of a body that has just been put somewhere. */
export function displaceOverlapping(state: FlightState, body: Body): void {
  for (const other of bodiesOf(state)) {
    if (other === body || isAnchored(other) || gap(other, body) >= 0) continue;
    teleport(other, findFreePosition(state, other));
  }
}

/** Moves a body and stops it. Its last position moves too, so that it is not drawn flying there. */
export function teleport(body: MovingEntity, { x, y }: Point): void {
  Object.assign(body, { x, y, lastX: x, lastY: y, vx: 0, vy: 0 });
}
