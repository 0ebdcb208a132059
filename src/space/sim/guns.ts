// The player's guns, which choose, lead and fire by themselves unless they have been aimed.

import { lerp, inverseLerp, TURN, wrapAngle } from '@/engine/sim/maths';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { bearing, vectorBetween, distance, gap, minBy, offset, sweep } from '@/engine/sim/vector';
import { flagshipOf } from './flagship/core';
import { isSwarmBody, type FlightContext } from './flight-context';
import { isDeflected } from './shot-hits';
import { interceptPoint } from './motion';
import type { Gun } from './rules';
import { fireGun } from './shots';
import { isFlagshipPart, isRaider } from './body-kinds';
import { findTarget, type Body, type BodyKind, type GunMount, type Ship } from './state';

/** Guns do full damage this far either side of the nose. It falls to the gear's `rearPower` abeam. */
const NOSE_HALF_ANGLE = 0.6;
/** In choosing a target, a radian off the nose counts as this many metres. */
const METRES_PER_RADIAN = 60;
/** The guns stay on a target unless another is this much nearer, so that they finish what they start. */
const CURRENT_TARGET_BIAS_METRES = 45;
/** A raider that is guarded, or whose front shield is in the way, is a target only if there is no other. */
const SHIELD_HANDICAP_METRES = 1000;
/** A swarmer comes after every other raider, unless it is this near and closing. */
const SWARMER_HANDICAP_METRES = 2000;
const STING_METRES = 75;
const ROCK_HANDICAP_METRES = 10_000;
const LOOSE_TARGETS: readonly BodyKind[] = ['ore', 'debris', 'wreck', 'mine'];
/** A beam that stays on one target burns up to this many times harder, after this many pulses. */
const BEAM = { hottest: 3, pulses: 30 };

function angleOffNose({ heading }: Ship, direction: number): number {
  return Math.abs(wrapAngle(direction - heading));
}

function canHurt({ rules }: FlightContext, body: Body): boolean {
  return body.hull > 0 && rules.damage[body.kind].player === 'damage';
}

/** The multiplier of a gun's damage for this shot. A mine is equally strong in any direction. */
function gunDamageFactor({ state, rules }: FlightContext, gun: Gun, mount: GunMount): number {
  if (gun.kind === 'mine') return state.kit.power;
  const abeam = inverseLerp(angleOffNose(state.player, mount.direction), NOSE_HALF_ANGLE, TURN / 4);
  const facing = state.kit.power * lerp(1, rules.gear.rearPower, abeam);
  return gun.kind === 'beam' ? facing * lerp(1, BEAM.hottest, inverseLerp(mount.streak, 0, BEAM.pulses)) : facing;
}

function isAboutToSting(player: Ship, swarmer: Body): boolean {
  const closing = (swarmer.vx - player.vx) * (player.x - swarmer.x) + (swarmer.vy - player.vy) * (player.y - swarmer.y);
  return closing > 0 && gap(player, swarmer) < STING_METRES;
}

function isIdleSwarmer({ state, rules }: FlightContext, body: Body): boolean {
  return isSwarmBody(rules, body) && !isAboutToSting(state.player, body);
}

/** Prefers any raider with a clear line of fire. With none, it takes a salvage rock that the nose points at. */
function chooseTarget(flight: FlightContext, gun: Gun, mount: GunMount, inRange: readonly Body[]): Body | undefined {
  const { player, kit } = flight.state;
  const muzzle = { x: player.x, y: player.y, radius: 0 };
  const cover = inRange.filter(
    (body) =>
      !isRaider(body) &&
      body.kind !== 'debris' &&
      !isFlagshipPart(body) &&
      flight.rules.damage[body.kind].player !== 'pass',
  );
  const scavenging = !kit.handsOff && gun.kind !== 'mine';
  const costOf = (body: Body): number => {
    const angle = angleOffNose(player, bearing(player, body));
    const rock = !isRaider(body) && body.kind !== 'turret';
    // The Leviathan is the last choice, so that the player sees shots glance off it.
    if (body.kind === 'leviathan') return 2 * ROCK_HANDICAP_METRES;
    if (!canHurt(flight, body)) return Infinity;
    if (rock && !(scavenging && angle <= NOSE_HALF_ANGLE && LOOSE_TARGETS.includes(body.kind))) return Infinity;
    const path = vectorBetween(player, body);
    const shielding = body.kind === 'turret' ? flagshipOf(flight.state) : undefined;
    if (shielding && sweep(muzzle, path, shielding) <= 1) return Infinity;
    if (cover.some((other) => other !== body && sweep(muzzle, path, other) <= 1)) return Infinity;
    const cost = distance(player, body) - body.radius + angle * METRES_PER_RADIAN;
    const guarded = (isRaider(body) && body.guard > 0) || isDeflected(flight, gun, body, player);
    const raiderHandicap = guarded ? SHIELD_HANDICAP_METRES : isIdleSwarmer(flight, body) ? SWARMER_HANDICAP_METRES : 0;
    const handicap = rock ? ROCK_HANDICAP_METRES : raiderHandicap;
    return cost + handicap - (body.id === mount.targetId ? CURRENT_TARGET_BIAS_METRES : 0);
  };
  const target = minBy(inRange, costOf);
  if (!target || !isIdleSwarmer(flight, target)) return target;
  // Some swarmer is nearly always in range, and ore would never be mined if it had to wait for them all.
  return minBy(cover, (body) => (body.kind === 'ore' ? costOf(body) : Infinity)) ?? target;
}

function shoot(flight: FlightContext, gun: Gun, mount: GunMount, target: Body): void {
  const { player, kit } = flight.state;
  kit.barrel = kit.barrel === 1 ? -1 : 1;
  // Mines are left astern for raiders, and sent at anything else, which would never come to them.
  const astern = gun.kind === 'mine' && isRaider(target);
  const side = astern ? player.heading + TURN / 2 : bearing(player, target) + kit.barrel * 0.3;
  const { x, y } = offset(player, side, player.radius * 0.7);
  const direction = astern ? side : bearing({ x, y }, interceptPoint({ x, y }, gun.speed, target));
  mount.direction = direction;
  fireGun(flight, player, gun, { x, y, direction, power: gunDamageFactor(flight, gun, mount), targetId: target.id });
}

export function aimAt(flight: FlightContext, id: number): void {
  const found = findTarget(flight.state, id);
  const target = found && canHurt(flight, found) ? found : undefined;
  flight.state.kit.aimedId = target?.id ?? 0;
  if (target) flight.events.push({ type: 'aimed', x: target.x, y: target.y });
}

function updateGun(flight: FlightContext, gun: Gun, mount: GunMount): void {
  const { player, kit } = flight.state;
  if (--mount.reloadTicks > 0) return;
  // The leftover fraction of a tick carries over, or a small gain in fire rate would do nothing for a fast gun.
  const spare = -mount.reloadTicks % 1;
  mount.reloadTicks = 0;
  const inRange = flight.grid.near(player.x, player.y, gun.range, player);
  const target = inRange.find((body) => body.id === kit.aimedId) ?? chooseTarget(flight, gun, mount, inRange);
  mount.streak = target?.id === mount.targetId ? mount.streak + 1 : 0;
  mount.targetId = target?.id ?? 0;
  if (!target) return;
  shoot(flight, gun, mount, target);
  mount.reloadTicks = gun.reloadSeconds * TICKS_PER_SECOND - spare;
}

export function updatePlayerGuns(flight: FlightContext): void {
  const { kit } = flight.state;
  const aimed = findTarget(flight.state, kit.aimedId);
  if (!aimed || aimed.hull <= 0) kit.aimedId = 0;
  flight.rules.gear.guns.forEach((gun, index) => {
    updateGun(flight, gun, (kit.mounts[index] ??= { reloadTicks: 0, targetId: 0, streak: 0, direction: 0 }));
  });
}
