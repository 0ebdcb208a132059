// A line of fire is drawn only as far as its shot will get, so that a safe place looks safe.

import { lerp } from '@/engine/sim/maths';
import { sweep, type Circle, type Point } from '@/engine/sim/vector';
import { isAnchored, type FlightState } from '../sim/state';

/** Only a rock that stays put counts: anything that drifts may be gone by the time of the shot. */
export function lineOfFireEnd({ rocks }: FlightState, shot: Circle, end: Point): Point {
  const path = { x: end.x - shot.x, y: end.y - shot.y };
  let share = 1;
  for (const rock of rocks) if (isAnchored(rock)) share = Math.min(share, sweep(shot, path, rock));
  return { x: lerp(shot.x, end.x, share), y: lerp(shot.y, end.y, share) };
}
