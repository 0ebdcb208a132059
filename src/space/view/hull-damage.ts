// Shows a hull's state in its wake: a hurt one smokes, a failing one burns, and each sheds plates on its way down.

import { TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import type { Camera } from '@/engine/render/camera';
import { PALETTE } from '@/engine/render/palette';
import { randomBetween } from '@/engine/render/particles';
import { isHullCritical } from '../sim/damage';
import { isRaider } from '../sim/body-kinds';
import type { FlightState, Ship } from '../sim/state';
import { fragments, puffs, smoke, sparks, type FlightEffects } from './explosions';
import { wearOf } from './flight-frame';

const SMOKING_WEAR = 0.45;
const PUFF_TICKS = 7;
/** In a crowd only this many smoke at once, so that smoke leaves particles for the blasts. */
const MAX_SMOKERS = 8;

export function emitDamageSmoke(effects: FlightEffects, flight: FlightState, camera: Camera): void {
  if (flight.tick % PUFF_TICKS !== 0) return;
  const hurt = [flight.player, ...flight.crafts, ...flight.raiders].filter(
    (ship) => ship.hull > 0 && wearOf(ship) >= SMOKING_WEAR && camera.sees(ship, ship.radius),
  );
  for (const ship of hurt.slice(0, MAX_SMOKERS)) {
    const at = offset(ship, randomBetween(0, TURN), randomBetween(0, 0.7) * ship.radius);
    const puff = { count: 1, size: 15 + ship.radius * 0.3, speed: ship.radius * 3, seconds: 1 };
    if (!isHullCritical(ship)) smoke(effects, at, PALETTE.dust, puff);
    else {
      puffs(effects, at, PALETTE.fire, puff);
      sparks(effects, at, PALETTE.goal, { count: 1, size: 1.8, speed: 220, seconds: 0.4 });
    }
  }
}

/** Throws plates off a hull, away from the hit. */
export function shedPlates(effects: FlightEffects, ship: Ship, direction: number): void {
  const size = 4 + ship.radius * 0.14;
  const thrown = {
    count: 2 + ship.radius / 22,
    size,
    speed: 260 + ship.radius * 2,
    seconds: 1.3,
    direction,
    spread: 1,
  };
  const paint = isRaider(ship) ? effects.look.livery : PALETTE.white;
  fragments(effects, offset(ship, direction, ship.radius * 0.6), paint, thrown);
}
