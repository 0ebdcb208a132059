// Flies wingmen in a wedge behind a leader. Whoever launches them decides when, and what they fire.

import { clamp, length, lerp, TURN, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { clampToRadius, distance, gap, offset, toward, type Point } from '@/engine/sim/vector';
import { craftHull, type FlightContext } from './flight-context';
import { findFreePosition, teleport } from './placement';
import type { Craft, Ship } from './state';

/** The first pair flies this far clear of the leader's hull, and each later pair a row farther. */
const WEDGE = { across: 50, back: 26, rowAcross: 38, rowBack: 42 };
const FORMATION_TURN_RATE = 1.6;
/** A wingman closes this share of the way to its place each second, up to `CLOSING_SPEED`. */
const CLOSING_RATE = 10;
const CLOSING_SPEED = 760;
/** It veers off anything nearer than `metres`, at up to `speed`. */
const VEER = { metres: 30, speed: 480 };
/** One that is held up this far from its place jumps there. */
const LOST_METRES = 520;

/** A formation turns more slowly than its leader, so that its wings sweep round and do not cross. */
export function turnFormation(heading: number, leader: Ship): number {
  const maxTurn = FORMATION_TURN_RATE * TICK_SECONDS;
  return wrapAngle(heading + clamp(wrapAngle(leader.heading - heading), -maxTurn, maxTurn));
}

/** Places count from 0, to the left and right in turn. */
export function placeInWedge(leader: Ship, heading: number, place: number): Point {
  const row = Math.floor(place / 2);
  const side = place % 2 === 0 ? 1 : -1;
  const abeam = offset(leader, heading + (side * TURN) / 4, leader.radius + WEDGE.across + row * WEDGE.rowAcross);
  return offset(abeam, heading, -WEDGE.back - row * WEDGE.rowBack);
}

export function flyWingman(
  flight: FlightContext,
  wingman: Craft,
  leader: Pick<Ship, 'vx' | 'vy' | 'heading'>,
  place: Point & { heading: number },
): void {
  const { state, rules, grid } = flight;
  const hull = craftHull(rules, wingman.model);
  if (distance(wingman, place) > LOST_METRES)
    teleport(wingman, findFreePosition(state, { x: place.x, y: place.y, radius: wingman.radius }));
  const closing = toward(wingman, place, Math.min(CLOSING_SPEED, distance(wingman, place) * CLOSING_RATE));
  const wanted = { x: leader.vx + closing.x, y: leader.vy + closing.y };
  for (const body of grid.near(wingman.x, wingman.y, wingman.radius + VEER.metres, wingman)) {
    if (body.kind === 'wingman' && gap(body, wingman) > VEER.metres / 3) continue;
    const away = toward(body, wingman, VEER.speed * clamp(1 - gap(body, wingman) / VEER.metres, 0, 1));
    // It also slides along what is in its way, on the side that it is already headed for.
    const slide = away.x * wanted.y - away.y * wanted.x < 0 ? -0.6 : 0.6;
    wanted.x += away.x - away.y * slide;
    wanted.y += away.y + away.x * slide;
  }
  const velocity = clampToRadius(wanted, hull.cruise);
  const change = clampToRadius(
    { x: velocity.x - wingman.vx, y: velocity.y - wingman.vy },
    hull.acceleration * TICK_SECONDS,
  );
  wingman.vx += change.x;
  wingman.vy += change.y;
  const maxTurn = hull.turnRate * TICK_SECONDS;
  const facing = place.heading + wrapAngle(leader.heading - place.heading) / 2;
  const turned = clamp(wrapAngle(facing - wingman.heading), -maxTurn, maxTurn);
  wingman.heading = wrapAngle(wingman.heading + turned);
  wingman.turn = lerp(wingman.turn, turned / TICK_SECONDS, 0.12);
  wingman.thrust = lerp(wingman.thrust, Math.min(2, 0.3 + length(wingman.vx, wingman.vy) / 260), 0.2);
}
