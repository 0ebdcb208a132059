// The ring of mirrors round Handsome Jasper: how it turns, and what it does to shots and to the ship.

import { clamp, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, gap, offset, sweep, type Point } from '@/engine/sim/vector';
import type { FlightContext } from '@/space/sim/flight-context';
import type { Gun } from '@/space/sim/rules';
import { fireGun } from '@/space/sim/shots';
import type { PlayerShip, Raider } from '@/space/sim/state';

export interface MirrorRing extends Point {
  radius: number;
  direction: number;
  /** The mirrors stand this far either side of `direction`. */
  halfAngle: number;
}

export const RING_METRES = 66;
const FOLLOW_RADIANS_PER_SECOND = 0.7;
const SPIN = { radiansPerSecond: 0.75, reverseTicks: seconds(6) };
const PUSH_SPEED = 500;
const RETURNED: Gun = { damage: 5, speed: 240, range: 460, shotRadius: 5, reloadSeconds: 0, fan: 1, spread: 0.5 };

const isMirrored = (ring: MirrorRing, at: Point): boolean =>
  Math.abs(wrapAngle(bearing(ring, at) - ring.direction)) < ring.halfAngle;

/** The turn in one tick of a ring that tries to keep facing the ship. */
export function followingTurn(ring: MirrorRing, ship: Point, leeway: number): number {
  const most = (FOLLOW_RADIANS_PER_SECOND * TICK_SECONDS) / leeway;
  return clamp(wrapAngle(bearing(ring, ship) - ring.direction), -most, most);
}

/** The turn in one tick of a ring that spins one way, and then the other. */
export function spinningTurn(ticks: number, leeway: number): number {
  return ((Math.floor(ticks / SPIN.reverseTicks) % 2 === 0 ? 1 : -1) * SPIN.radiansPerSecond * TICK_SECONDS) / leeway;
}

export function keepShipOut(ring: MirrorRing, ship: PlayerShip): void {
  const depth = -gap(ring, ship);
  if (depth > 0 && isMirrored(ring, ship))
    Object.assign(ship, offset(ship, bearing(ring, ship), Math.min(depth, PUSH_SPEED * TICK_SECONDS)));
}

/** Ends the friendly shots that would meet a mirror in this tick, and returns where the last of them did. */
export function catchShots({ state, events }: FlightContext, ring: MirrorRing): Point | undefined {
  let caught: Point | undefined;
  for (const shot of state.shots) {
    const path = { x: shot.vx * TICK_SECONDS, y: shot.vy * TICK_SECONDS };
    const share = shot.side === 'player' && shot.metresLeft > 0 ? sweep(shot, path, ring) : Infinity;
    if (share > 1) continue;
    const at = { x: shot.x + path.x * share, y: shot.y + path.y * share };
    if (!isMirrored(ring, at)) continue;
    shot.metresLeft = 0;
    events.push({ type: 'deflect', ...at });
    caught = at;
  }
  return caught;
}

export function returnShot(
  flight: FlightContext,
  owner: Raider,
  from: Point,
  { fan, power }: { fan: number; power: number },
): void {
  fireGun(flight, owner, { ...RETURNED, fan }, { ...from, direction: bearing(from, flight.state.player), power });
}
