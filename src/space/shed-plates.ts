// Tells when a hull sheds plates, so that the picture and the sound agree on it.

import type { FlightEvent } from './sim/events';
import { isShip } from './sim/body-kinds';
import type { Ship } from './sim/state';

/** A hull sheds plates each time that it loses this share of itself. */
const SHARE = 0.25;

/** The ship that sheds plates at this event, if any does. One that the hit destroys has a blast instead. */
export function shipSheddingAt(event: FlightEvent): Ship | undefined {
  if (event.type !== 'hit' || event.landed !== 'hull' || !isShip(event.target)) return undefined;
  const { hull, maxHull } = event.target;
  const quartersLeft = (left: number): number => Math.ceil(Math.min(left, maxHull) / (maxHull * SHARE));
  return hull > 0 && quartersLeft(hull) < quartersLeft(hull + event.damage) ? event.target : undefined;
}
