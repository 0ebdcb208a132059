// The shots that steer themselves: missiles, mines and arcs.

import { atan2, clamp, cos, sin, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, minBy, toward, type Point } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import { isSwarmer, type FlightContext } from './flight-context';
import { timeScaleOf, speedOf } from './motion';
import { findTarget, type Body, type Shot } from './state';

const SEEKING_METRES = 300;
/** No shot seeks or leaps to a swarmer farther from the ship than this, or a crowd would be gone before it was seen. */
const SWARMER_REACH_METRES = 330;
const MINE_LUNGE = { metres: 140, speed: 420 };
const HOP = { metres: 150, kept: 0.85 };

function setShotDirection(shot: Shot, direction: number): void {
  const speed = speedOf(shot);
  shot.vx = cos(direction) * speed;
  shot.vy = sin(direction) * speed;
}

function nearestRaider(
  { state, rules }: FlightContext,
  from: Point,
  metres: number,
  except?: readonly number[],
): Body | undefined {
  spendWork(state.raiders.length);
  return minBy(state.raiders, (raider) => {
    const away = distance(from, raider) - raider.radius;
    if (raider.hull <= 0 || away > metres || except?.includes(raider.id)) return Infinity;
    return isSwarmer(rules, raider) && distance(state.player, raider) > SWARMER_REACH_METRES ? Infinity : away;
  });
}

/** Turns a shot toward its target. The player's shots find another raider when theirs is gone. */
export function steerHomingShot(flight: FlightContext, shot: Shot): void {
  const { state } = flight;
  spendWork(state.crafts.length + state.raiders.length + state.rocks.length);
  const known =
    [state.player, ...state.crafts].find(({ id }) => id === shot.targetId) ?? findTarget(state, shot.targetId);
  const target =
    known && known.hull > 0 ? known : shot.side === 'player' && nearestRaider(flight, shot, SEEKING_METRES);
  if (!target) return;
  shot.targetId = target.id;
  const heading = atan2(shot.vy, shot.vx);
  const maxTurn = shot.homing * TICK_SECONDS * timeScaleOf(shot);
  setShotDirection(shot, heading + clamp(wrapAngle(bearing(shot, target) - heading), -maxTurn, maxTurn));
}

/** Sends one of the player's mines at a raider that comes near. */
export function lungeMineAtRaider(flight: FlightContext, shot: Shot): void {
  const prey = nearestRaider(flight, shot, MINE_LUNGE.metres);
  if (!prey) return;
  const { x, y } = toward(shot, prey, MINE_LUNGE.speed);
  Object.assign(shot, { vx: x, vy: y, metresLeft: MINE_LUNGE.metres });
}

/** Sends a shot on from the raider that it struck to another, never straight back. */
export function hopToNextRaider(flight: FlightContext, shot: Shot, struck: Body): void {
  const next = nearestRaider(flight, struck, HOP.metres, [struck.id, shot.ownerId]);
  if (!next) return;
  const metresLeft = distance(struck, next);
  Object.assign(shot, { x: struck.x, y: struck.y, ownerId: struck.id, metresLeft, hops: shot.hops - 1 });
  // A shot that steers would otherwise turn back to the raider that it has just left.
  shot.targetId = next.id;
  shot.damage *= HOP.kept;
  setShotDirection(shot, bearing(struck, next));
}
