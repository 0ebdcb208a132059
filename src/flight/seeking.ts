// The shots that steer themselves: missiles, mines and arcs.

import { atan2, clamp, cos, sin, wrapAngle } from '../core/maths';
import { TICK_SECONDS } from '../core/time';
import { bearing, distance, leastBy, toward, type Point } from '../core/vector';
import type { Flight } from './flight';
import { paceOf, speedOf } from './motion';
import { findTarget, type Body, type Shot } from './state';

const SEEKING_METRES = 300;
const SPRING = { metres: 140, speed: 420 };
const HOP = { metres: 150, kept: 0.85 };

function head(shot: Shot, direction: number): void {
  const speed = speedOf(shot);
  shot.vx = cos(direction) * speed;
  shot.vy = sin(direction) * speed;
}

function nearestRaider(
  { state }: Flight,
  from: Point,
  metres: number,
  except: readonly number[] = [],
): Body | undefined {
  return leastBy(state.raiders, (raider) => {
    const away = distance(from, raider) - raider.radius;
    return raider.hull <= 0 || away > metres || except.includes(raider.id) ? Infinity : away;
  });
}

/** The player's missiles look for another raider when theirs is gone. */
export function home(flight: Flight, shot: Shot): void {
  const { state } = flight;
  const known =
    [state.player, ...state.crafts].find(({ id }) => id === shot.targetId) ?? findTarget(state, shot.targetId);
  const target =
    known && known.hull > 0 ? known : shot.side === 'player' && nearestRaider(flight, shot, SEEKING_METRES);
  if (!target) return;
  shot.targetId = target.id;
  const heading = atan2(shot.vy, shot.vx);
  const most = shot.homing * TICK_SECONDS * paceOf(shot);
  head(shot, heading + clamp(wrapAngle(bearing(shot, target) - heading), -most, most));
}

/** A mine lies in wait, and springs at a raider that comes near. */
export function spring(flight: Flight, shot: Shot): void {
  const prey = nearestRaider(flight, shot, SPRING.metres);
  if (!prey) return;
  const { x, y } = toward(shot, prey, SPRING.speed);
  Object.assign(shot, { vx: x, vy: y, metresLeft: SPRING.metres });
}

/** An arc goes on from the raider that it struck, never straight back. */
export function hop(flight: Flight, shot: Shot, struck: Body): void {
  const next = nearestRaider(flight, struck, HOP.metres, [struck.id, shot.ownerId]);
  if (!next) return;
  const metresLeft = distance(struck, next);
  Object.assign(shot, { x: struck.x, y: struck.y, ownerId: struck.id, metresLeft, hops: shot.hops - 1 });
  // A shot that steers would otherwise turn back to the raider that it has just left.
  shot.targetId = next.id;
  shot.damage *= HOP.kept;
  head(shot, bearing(struck, next));
}
