// A flare crosses the whole world from north to south, and burns every hull that is not in shade.

import { seconds, TICK_SECONDS } from '../../core/time';
import { distance, type Circle, type Point } from '../../core/vector';
import { hurt } from '../damage';
import type { Feature } from '../flight';
import type { Hazards } from '../hazards';
import { isAnchored, shipsOf, type FlightState } from '../state';
import { irradiate } from './radiation';

export const FLARE_WARNING_SECONDS = 9;
export const SHADE_METRES = 300;
const SPEED = 1100;
const CYCLE_TICKS = seconds(48);
/** Each cycle opens quietly, so that nobody arrives in a world without warning. */
const QUIET_SECONDS = 20;
const BURN = { damage: 75, dose: 0.2 };

/** Where the front is. While it is quiet, that is north of where it starts. */
export function flareFront(start: number, { tick, arrivedTick }: FlightState): number {
  return start - SPEED * (((tick - arrivedTick) % CYCLE_TICKS) * TICK_SECONDS - QUIET_SECONDS);
}

/** Until the front reaches the player; Infinity once it has passed, and where there are no flares. */
export function secondsToFlare({ flareStart }: Hazards, state: FlightState): number {
  const metres = flareStart === null ? -1 : flareFront(flareStart, state) - state.player.y;
  return metres < 0 ? Infinity : metres / SPEED;
}

function isBehind(rock: Circle, at: Point): boolean {
  return Math.abs(at.x - rock.x) <= rock.radius && at.y < rock.y && at.y > rock.y - rock.radius - SHADE_METRES;
}

export function isShaded({ shelter }: Hazards, { rocks }: FlightState, at: Point): boolean {
  if (shelter && distance(shelter, at) < shelter.radius) return true;
  return rocks.some((rock) => isAnchored(rock) && isBehind(rock, at));
}

export function flares(hazards: Hazards): Feature {
  return {
    act(flight) {
      const { state } = flight;
      if (hazards.flareStart === null) return;
      const front = flareFront(hazards.flareStart, state);
      for (const ship of shipsOf(state)) {
        if (ship.y < front || ship.lastY >= front + SPEED * TICK_SECONDS) continue;
        if (ship === state.player) flight.events.push({ type: 'flare', x: ship.x, y: ship.y });
        // What is built or flown here is built for it. Only the player and raiders burn.
        if ((ship !== state.player && ship.kind !== 'raider') || isShaded(hazards, state, ship)) continue;
        hurt(flight, ship, { x: ship.x, y: ship.y + ship.radius, damage: BURN.damage, cause: 'flare' });
        if (ship === state.player) irradiate(flight, BURN.dose);
      }
    },
  };
}
