import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { isSwarmBody, type FlightContext } from './flight-context';
import type { Escalation } from './rules';
import { isIndestructible, isRaider, isShip } from './body-kinds';
import type { Body, DamageCause, Ship } from './state';

/** `x` and `y` are where it lands, by default the body's centre. */
export interface Hit extends Partial<Point> {
  damage: number;
  cause: DamageCause;
  /** For a chain blast, how many kills led to it. */
  depth?: number;
  /** Points of armour that it ignores. */
  pierce?: number;
  /** How many times harder it hits a shield. */
  shieldDamageFactor?: number;
  /** The target of the gun that dealt it. */
  targetId?: number;
  /** The ship that dealt it, for a replay to point at. */
  byId?: number;
  /** Whether a swarmer dealt it. */
  light?: boolean;
}

export const GRACE_TICKS = seconds(0.4);
const FUSE_TICKS = seconds(0.2);
const FLAGSHIP_FUSE_TICKS = seconds(1.1);
export const SHIELD_RECHARGE_DELAY_TICKS = seconds(2.5);
const SHIELD_REFILL_SECONDS = 4;
/** Armour never stops more than this share of a hit, so that every hit counts. */
const MAX_ARMOUR_SHARE = 0.85;
const CRITICAL_SHARE = 0.35;
const SHOCKWAVE_CAUSES: readonly DamageCause[] = ['pulse', 'chain', 'emp', 'blast'];
/** These causes bypass shield, armour and the player's grace period. */
const DIRECT_HULL_CAUSES: readonly DamageCause[] = ['crash', 'hole', 'radiation'];
/** These causes bypass a raider's guard. */
const UNGUARDED_CAUSES: readonly DamageCause[] = ['fall', 'hole'];
const HAZARD_CAUSES: readonly DamageCause[] = ['crash', 'lightning', 'flare', 'radiation', 'fall'];
const PRIMED_SHARE = 0.25;

export function isCliffPrimed(cliff: Body): boolean {
  return cliff.kind === 'cliff' && cliff.hull <= cliff.maxHull * PRIMED_SHARE;
}

/** A multiplier that is 1 early in a duel, and then rises steadily. */
export function escalationFactor({ fromSeconds, doublingSeconds }: Escalation, ageTicks: number): number {
  return 1 + Math.max(0, ageTicks - seconds(fromSeconds)) / seconds(doublingSeconds);
}

/** A hit's damage before shield and armour. */
function scaledDamage({ rules, state }: FlightContext, body: Body, { damage, cause, targetId }: Hit): number {
  if (body.kind === 'player') {
    if (cause === 'hole') return damage;
    const fury = rules.fury ? escalationFactor(rules.fury, state.duel?.ageTicks ?? 0) : 1;
    return damage * (HAZARD_CAUSES.includes(cause) ? rules.peril : rules.harm * fury);
  }
  if (isSwarmBody(rules, body)) return damage > 0 ? Math.max(damage, body.hull) : 0;
  if (isRaider(body)) return UNGUARDED_CAUSES.includes(cause) ? damage : damage * (1 - body.guard);
  const aimedDamage = targetId === body.id && state.kit.aimedId === body.id ? damage : 0;
  if (body.kind === 'ice' && state.duel && rules.duelSparesIce) return aimedDamage;
  if (body.kind !== 'cliff') return damage;
  // Anything wears a cliff down until it is primed. After that only guns that the player aimed at it count.
  if (!isCliffPrimed(body)) return Math.min(damage, body.hull - body.maxHull * PRIMED_SHARE);
  return aimedDamage;
}

/** Splits a hit between shield and hull, less what the armour stops. */
function absorb(flight: FlightContext, ship: Ship, hit: Hit, force: number): { toShield: number; toHull: number } {
  ship.calmTicks = 0;
  if (DIRECT_HULL_CAUSES.includes(hit.cause)) return { toShield: 0, toHull: force };
  const { shieldDamageFactor = 1, pierce = 0 } = hit;
  const toShield = Math.min(ship.shield, force * shieldDamageFactor);
  const through = toShield < ship.shield ? 0 : Math.max(0, force - toShield / shieldDamageFactor);
  ship.shield -= toShield;
  if (toShield > 0 && ship.shield === 0) flight.events.push({ type: 'shieldDown', x: ship.x, y: ship.y, target: ship });
  return { toShield, toHull: through - Math.min(Math.max(0, ship.armour - pierce), through * MAX_ARMOUR_SHARE) };
}

/** Reports a kill. A raider gets a fuse instead, however short, and `removeDestroyed` sets off its death. */
function destroy(flight: FlightContext, body: Body, { cause, depth = 0 }: Hit): void {
  if (!isRaider(body)) {
    flight.events.push({ type: 'kill', x: body.x, y: body.y, target: body, cause, depth });
    return;
  }
  const ticks = body.kind === 'flagship' ? FLAGSHIP_FUSE_TICKS : SHOCKWAVE_CAUSES.includes(cause) ? FUSE_TICKS : 0;
  body.fuse = { ticks, cause, depth };
  // A flagship killed in a charge would otherwise coast far past the end that it telegraphed.
  if (body.kind === 'flagship') Object.assign(body, { vx: 0, vy: 0 });
}

/** All damage goes through here: guard, then shield, then armour, then hull. */
export function applyDamage(flight: FlightContext, body: Body, hit: Hit): void {
  if (body.hull <= 0 || isIndestructible(body)) return;
  if (body.kind === 'player' && !DIRECT_HULL_CAUSES.includes(hit.cause)) {
    if (body.graceTicks > 0) return;
    body.graceTicks = GRACE_TICKS;
  }
  const force = scaledDamage(flight, body, hit);
  const { toShield, toHull } = isShip(body) ? absorb(flight, body, hit, force) : { toShield: 0, toHull: force };
  const damage = toShield + Math.min(body.hull, toHull);
  body.hull = Math.max(0, body.hull - toHull);
  const blunted = toShield + toHull < (body.kind === 'player' ? force : hit.damage) / 2;
  const landed = toHull === 0 && isShip(body) ? 'shield' : blunted ? 'armour' : 'hull';
  const { x = body.x, y = body.y, cause, byId, light } = hit;
  flight.events.push({ type: 'hit', x, y, target: body, cause, damage, landed, byId, light });
  if (body.hull === 0) destroy(flight, body, hit);
}

export function repairHull(ship: Ship, amount: number): void {
  ship.hull = Math.min(ship.maxHull, ship.hull + amount);
}

export function isHullCritical({ hull, maxHull }: Ship): boolean {
  return hull > 0 && hull < maxHull * CRITICAL_SHARE;
}

/** Refills the shield of a ship that has not been hit for a while, and counts down the player's grace period. */
export function rechargeShield(ship: Ship): void {
  if (ship.kind === 'player' && ship.graceTicks > 0) ship.graceTicks--;
  if (ship.calmTicks < SHIELD_RECHARGE_DELAY_TICKS) ship.calmTicks++;
  else ship.shield = Math.min(ship.maxShield, ship.shield + (ship.maxShield * TICK_SECONDS) / SHIELD_REFILL_SECONDS);
}
