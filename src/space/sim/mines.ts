// Raiders' mines. They explode when destroyed, and a friendly ship that comes near destroys them.

import type { Circle } from '@/engine/sim/vector';
import { applyDamage } from './damage';
import type { FlightContext } from './flight-context';
import { isRaider, isShip } from './body-kinds';
import { bodiesOf, type FlightState } from './state';

export const MINE_RADIUS = 13;
export const MINE_TRIGGER_METRES = 48;

/** What a ship must steer round. A mine is as large as the ring in which it trips. */
export function obstaclesOf(state: FlightState): Circle[] {
  return bodiesOf(state).map((body) =>
    body.kind === 'mine' ? { x: body.x, y: body.y, radius: MINE_TRIGGER_METRES } : body,
  );
}

export function triggerMines(flight: FlightContext): void {
  for (const mine of flight.state.rocks) {
    if (mine.kind !== 'mine') continue;
    const near = flight.grid.near(mine.x, mine.y, MINE_TRIGGER_METRES);
    if (near.some((body) => isShip(body) && !isRaider(body) && body.kind !== 'wingman'))
      applyDamage(flight, mine, { damage: mine.hull, cause: 'ram' });
  }
}
