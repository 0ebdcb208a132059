// Raiders' mines. They go off when they are broken, and a hull that comes near breaks them.

import { hurt } from './damage';
import type { Flight } from './flight';
import { isRaider, isShip } from './state';

export const MINE_RADIUS = 13;
export const TRIP_METRES = 48;

export function tripMines(flight: Flight): void {
  for (const mine of flight.state.rocks) {
    if (mine.kind !== 'mine') continue;
    const tripped = flight.grid.near(mine.x, mine.y, TRIP_METRES).some((body) => isShip(body) && !isRaider(body));
    if (tripped) hurt(flight, mine, { x: mine.x, y: mine.y, damage: mine.hull, cause: 'ram' });
  }
}
