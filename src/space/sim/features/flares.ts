// A flare crosses the whole world from north to south, and burns every hull that is not in shade.

import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '../damage';
import { beginVenting } from '../flagship/core';
import type { FlightFeature } from '../flight-context';
import type { Hazards } from '../hazards';
import { isAnchored } from '../body-kinds';
import { shipsOf, type FlightState } from '../state';
import { addRadiationDose } from './radiation';

const MAX_WARNING_SECONDS = 9;
export const SHADE_METRES = 300;
const FRONT_SPEED = 1100;
/** The share of each cycle before the flare starts, so that no flare hits a ship as it arrives in a world. */
const QUIET_SHARE = 5 / 12;
const COVER_TICKS = 2;
const BURN = { damage: 75, dose: 0.2 };

/** The y of the flare's front. In the quiet part of the cycle it is north of `flareStart`. */
export function flareFrontY({ flareStart, flareSeconds }: Hazards, { tick, arrivedTick }: FlightState): number {
  const age = ((tick - arrivedTick) % seconds(flareSeconds)) * TICK_SECONDS;
  return (flareStart ?? -Infinity) - FRONT_SPEED * (age - flareSeconds * QUIET_SHARE);
}

/** How long before a flare the player is warned. */
export function flareWarningSeconds({ flareSeconds }: Hazards): number {
  return Math.min(MAX_WARNING_SECONDS, flareSeconds / 4);
}

/** Seconds until the front reaches the player. Infinity once it has passed, and where there are no flares. */
export function secondsToFlare(hazards: Hazards, state: FlightState): number {
  const metres = flareFrontY(hazards, state) - state.player.y;
  return metres < 0 ? Infinity : metres / FRONT_SPEED;
}

function isBehind(rock: Circle, at: Point): boolean {
  return Math.abs(at.x - rock.x) <= rock.radius && at.y < rock.y && at.y > rock.y - rock.radius - SHADE_METRES;
}

/** Shades the player wherever they are, for this tick and the next. */
export function coverPlayer({ player, tick }: FlightState): void {
  player.coveredUntil = tick + COVER_TICKS;
}

export const isPlayerCovered = ({ player, tick }: FlightState): boolean => tick < (player.coveredUntil ?? 0);

export function isShaded({ shelter }: Hazards, state: FlightState, at: Point): boolean {
  const { player, rocks, crafts } = state;
  if (at === player && isPlayerCovered(state)) return true;
  if (shelter && distance(shelter, at) < shelter.radius) return true;
  if (crafts.some(({ x, y, shadeRadius }) => shadeRadius && isBehind({ x, y, radius: shadeRadius }, at))) return true;
  return rocks.some((rock) => isAnchored(rock) && isBehind(rock, at));
}

export function flaresFeature(hazards: Hazards): FlightFeature {
  return {
    afterCollisions(flight) {
      const { state } = flight;
      if (hazards.flareStart === null) return;
      const front = flareFrontY(hazards, state);
      for (const ship of shipsOf(state)) {
        if (ship.y < front || ship.lastY >= front + FRONT_SPEED * TICK_SECONDS) continue;
        if (ship === state.player) flight.events.push({ type: 'flare', x: ship.x, y: ship.y });
        if (ship.kind === 'flagship') beginVenting(flight);
        const burns = ship === state.player || ship.kind === 'raider' || ship.kind === 'rival';
        if (!burns || isShaded(hazards, state, ship)) continue;
        applyDamage(flight, ship, { x: ship.x, y: ship.y + ship.radius, damage: BURN.damage, cause: 'flare' });
        if (ship === state.player) addRadiationDose(flight, BURN.dose);
      }
    },
  };
}
