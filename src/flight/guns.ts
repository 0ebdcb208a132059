// The player's guns, which choose, lead and fire by themselves unless they have been aimed.

import { lerp, progress, TURN, wrapAngle } from '../core/maths';
import { seconds } from '../core/time';
import { bearing, distance, leastBy, offset, sweep } from '../core/vector';
import { hullOf, type Flight } from './flight';
import { lead } from './motion';
import type { Gun } from './rules';
import { fire } from './shots';
import { findTarget, isRaider, type Body, type PlayerShip } from './state';

/** Full damage this far either side of the nose, falling to `REAR_POWER` from abeam. */
const NOSE_HALF_ANGLE = 0.6;
const REAR_POWER = 0.45;
/** In choosing a target, a radian off the nose counts as this many metres. */
const METRES_PER_RADIAN = 60;
/** The guns stay on a target unless another is this much nearer, so that they finish what they start. */
const LOYALTY_METRES = 45;
const ROCK_HANDICAP_METRES = 10_000;

function offNose(player: PlayerShip, direction: number): number {
  return Math.abs(wrapAngle(direction - player.heading));
}

/** The share of their damage that the guns keep when they fire in a direction. */
function powerToward(player: PlayerShip, direction: number): number {
  return lerp(1, REAR_POWER, progress(offNose(player, direction), NOSE_HALF_ANGLE, TURN / 4));
}

/** Any raider in the clear comes first. With none, the guns take loose salvage that the nose points at. */
function chooseTarget({ state: { player, kit } }: Flight, inRange: readonly Body[]): Body | undefined {
  const muzzle = { x: player.x, y: player.y, radius: 0 };
  return leastBy(inRange, (body) => {
    const angle = offNose(player, bearing(player, body));
    const rock = !isRaider(body);
    if (body.hull <= 0 || body.kind === 'asteroid' || (rock && angle > NOSE_HALF_ANGLE)) return Infinity;
    const path = { x: body.x - player.x, y: body.y - player.y };
    const blocks = (other: Body): boolean => other !== body && !isRaider(other) && sweep(muzzle, path, other) <= 1;
    if (inRange.some((other) => other.kind !== 'debris' && blocks(other))) return Infinity;
    const cost = distance(player, body) - body.radius + angle * METRES_PER_RADIAN;
    return cost + (rock ? ROCK_HANDICAP_METRES : 0) - (body.id === kit.targetId ? LOYALTY_METRES : 0);
  });
}

function shoot(flight: Flight, gun: Gun, target: Body): void {
  const { player, kit } = flight.state;
  kit.barrel = kit.barrel === 1 ? -1 : 1;
  const { x, y } = offset(player, bearing(player, target) + kit.barrel * 0.6, player.radius * 0.7);
  const direction = bearing({ x, y }, lead({ x, y }, gun.speed, target));
  fire(flight, player, gun, { x, y, direction, power: powerToward(player, direction) });
  player.reloadTicks = seconds(gun.reloadSeconds);
}

export function aimAt(flight: Flight, id: number): void {
  const target = findTarget(flight.state, id);
  flight.state.kit.aimedId = target?.id ?? 0;
  if (target) flight.events.push({ type: 'aimed', x: target.x, y: target.y });
}

export function workGuns(flight: Flight): void {
  const { player, kit } = flight.state;
  const { gun } = hullOf(flight.rules, player);
  const aimed = findTarget(flight.state, kit.aimedId);
  if (!aimed || aimed.hull <= 0) kit.aimedId = 0;
  if (!gun || --player.reloadTicks > 0) return;
  player.reloadTicks = 0;
  const inRange = flight.grid.near(player.x, player.y, gun.range, player);
  const target = inRange.find((body) => body.id === kit.aimedId) ?? chooseTarget(flight, inRange);
  kit.targetId = target?.id ?? 0;
  if (target) shoot(flight, gun, target);
}
