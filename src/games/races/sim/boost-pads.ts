// Boost pads, which throw any racer who crosses one at the next ring.

import { hullOf, type FlightContext } from '@/space/sim/flight-context';
import { inFrameOf, isWithin, offset, ORIGIN } from '@/engine/sim/vector';
import { shipOfRacer, type Race, type Racer } from '@/space/sim/race-state';
import type { Ship } from '@/space/sim/state';
import type { RaceEvent } from './state';
import type { BoostPad, Track } from './track-parts';

/** A coasting ship gains this many metres in any world, however quickly it slows there. */
const BOOST = { metres: 240, fuel: 0.2 };
/** A rival goes for a pad that is at least this far ahead, and no more than this share of that to one side. */
const WORTH_A_DETOUR = { metres: 50, slope: 1.1 };

function hasCrossed(pad: BoostPad, ship: Ship): boolean {
  if (!isWithin(pad, ship, 2 * pad.radius)) return false;
  const { along, across } = inFrameOf(pad, ship);
  const before = inFrameOf(pad, { x: ship.lastX, y: ship.lastY });
  return before.along <= 0 && along > 0 && Math.abs(across) <= pad.radius + ship.radius / 2;
}

export function applyBoostPads({ state, rules }: FlightContext, race: Race, pads: readonly BoostPad[]): RaceEvent[] {
  return race.racers.flatMap((racer) => {
    const ship = shipOfRacer(state, racer);
    const pad = ship && pads.find((one) => hasCrossed(one, ship));
    if (!ship || !pad) return [];
    const { cruise, acceleration } = hullOf(rules, ship);
    const velocity = offset(ORIGIN, pad.direction, cruise + Math.sqrt(2 * acceleration * BOOST.metres));
    [ship.vx, ship.vy] = [velocity.x, velocity.y];
    const tank = racer.rival ?? state.kit;
    tank.turboFuel = Math.min(1, tank.turboFuel + BOOST.fuel);
    return [{ type: 'boost', x: pad.x, y: pad.y, byPlayer: !racer.rival }];
  });
}

/** The pad that a rival steers for on the way to its next ring, if there is one. */
export function padAheadOf({ pads, lap }: Track, { splits, missed }: Racer, ship: Ship): BoostPad | undefined {
  const leg = ((splits.length - 1) % lap.length) + 1;
  return pads.find((pad) => {
    if (missed || pad.leg !== leg) return false;
    const { along, across } = inFrameOf(pad, ship);
    return -along > WORTH_A_DETOUR.metres && Math.abs(across) < -along * WORTH_A_DETOUR.slope;
  });
}
