// What two bodies do to each other when they meet: the bounce, the cost of a crash, and rams.

import { length } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { applyDamage } from './damage';
import { hullOf, isSwarmBody, raiderHull, type FlightContext } from './flight-context';
import { speedOf } from './motion';
import type { FlightRules } from './rules';
import { isAnchored, isIndestructible, isFlagshipPart, isRaider, isShip } from './body-kinds';
import { beginMove, type Body, type Rock } from './state';

const BOUNCE = 0.45;
/** Even a nudge parts two bodies at this speed, so that a ship never sticks to a rock. */
const MIN_SEPARATION_SPEED = 45;
const DEBRIS_MASS_PER_METRE = 0.08;
const PART_MASS = 60;
const MIN_CRASH_DAMAGE = 3;
const CRASH_DAMAGE_PER_SPEED = 0.045;
/** What a crash into a swarmer costs, at any speed. */
const SWARMER_CRASH_DAMAGE = 1;
/** Rounding may leave a cruising ship a hair above cruise. */
const CRUISE_TOLERANCE = 1e-6;
const AUDIBLE_SPEED = 50;

export function massOf(rules: FlightRules, body: Body): number {
  if (isAnchored(body)) return Infinity;
  if (isFlagshipPart(body)) return PART_MASS;
  return isShip(body) ? hullOf(rules, body).mass : body.radius * DEBRIS_MASS_PER_METRE;
}

/** A wingman gives way to the player, whose ship it never slows, shoves or harms. */
function givesWayTo(body: Body, other: Body): boolean {
  return body.kind === 'wingman' && other.kind === 'player';
}

/** The share of a push that `a` takes when it meets `b`. */
export function pushShareOf(rules: FlightRules, a: Body, b: Body): number {
  if (givesWayTo(a, b) || givesWayTo(b, a)) return givesWayTo(a, b) ? 1 : 0;
  const [looseA, looseB] = [1 / massOf(rules, a), 1 / massOf(rules, b)];
  return looseA / (looseA + looseB);
}

/** Above cruising speed a crash costs hull, more so the more head-on it is. */
function applyCrashDamage(flight: FlightContext, [body, other]: [Body, Body], at: Point, closing: number): void {
  if (!isShip(body) || isAnchored(body)) return;
  if (body.kind === 'player' && flight.rules.gear.crashProof) return;
  const speed = speedOf(body);
  const excess = speed - hullOf(flight.rules, body).cruise;
  if (excess <= CRUISE_TOLERANCE) return;
  // Against a ship a swarmer must live to sting, and a diving flock would otherwise wreck itself.
  if (isShip(other) && isSwarmBody(flight.rules, body)) return;
  if (isSwarmBody(flight.rules, other)) {
    applyDamage(flight, body, { x: at.x, y: at.y, damage: SWARMER_CRASH_DAMAGE, cause: 'crash', light: true });
    return;
  }
  const damage = MIN_CRASH_DAMAGE + excess * CRASH_DAMAGE_PER_SPEED * Math.min(1, closing / speed);
  applyDamage(flight, body, { x: at.x, y: at.y, damage, cause: 'crash' });
}

/** Whether a flagship can plough through a body. */
export function isCrushable(body: Body): body is Rock {
  return !isShip(body) && !isFlagshipPart(body) && !isIndestructible(body) && body.kind !== 'cliff';
}

/** Destroys a rock. Ice becomes debris first, so that it throws no shards. */
export function crushRock(flight: FlightContext, rock: Rock, { x, y }: Point): void {
  if (rock.kind === 'ice') rock.kind = 'debris';
  applyDamage(flight, rock, { x, y, damage: rock.hull, cause: 'ram' });
}

function applyRamDamage(flight: FlightContext, body: Body, victim: Body, { x, y }: Point): void {
  // A flagship or the Leviathan ploughs through rocks, so none can pin it.
  if ((body.kind === 'flagship' || body.kind === 'leviathan' || isFlagshipPart(body)) && isCrushable(victim))
    crushRock(flight, victim, { x, y });
  if (!isRaider(body) || body.fuse) return;
  const { ram: weapon, swarm: light } = raiderHull(flight.rules, body.model);
  if (!weapon || !isShip(victim) || isRaider(victim) || body.move === 'withdraw') return;
  applyDamage(flight, victim, { x, y, damage: weapon.damage, cause: 'ram', byId: body.id, light });
  beginMove(body, 'withdraw');
  if (weapon.fatal) applyDamage(flight, body, { x, y, damage: body.hull, cause: 'ram' });
  const { prow } = flight.rules.gear;
  if (prow > 0 && victim.kind === 'player') applyDamage(flight, body, { x, y, damage: prow, cause: 'shot' });
}

/** Pushes a body. A ship is never pushed past cruising speed, where its next touch would count as a crash. */
export function knockBack(flight: FlightContext, body: Body, normal: Point, speed: number): void {
  if (isAnchored(body)) return;
  const limit = isShip(body) ? Math.max(hullOf(flight.rules, body).cruise, speedOf(body) * BOUNCE) : Infinity;
  const vx = body.vx + normal.x * speed;
  const vy = body.vy + normal.y * speed;
  const kept = Math.min(1, limit / length(vx, vy));
  body.vx = vx * kept;
  body.vy = vy * kept;
}

/** `normal` is the unit vector from `a` to `b`. */
export function resolveImpact(flight: FlightContext, a: Body, b: Body, normal: Point): void {
  const closing = (a.vx - b.vx) * normal.x + (a.vy - b.vy) * normal.y;
  if (closing <= 0 || givesWayTo(a, b) || givesWayTo(b, a)) return;
  const at = { x: a.x + normal.x * a.radius, y: a.y + normal.y * a.radius };
  applyCrashDamage(flight, [a, b], at, closing);
  applyCrashDamage(flight, [b, a], at, closing);
  applyRamDamage(flight, a, b, at);
  applyRamDamage(flight, b, a, at);
  const parting = isShip(a) || isShip(b) ? Math.max(MIN_SEPARATION_SPEED, closing * BOUNCE) : closing * BOUNCE;
  const share = pushShareOf(flight.rules, a, b);
  // A swarmer is too light to check a larger ship, which a knock would slow to its cruising speed.
  const [lightA, lightB] = [isSwarmBody(flight.rules, a), isSwarmBody(flight.rules, b)];
  if (lightA || !lightB) knockBack(flight, a, normal, -(closing + parting) * share);
  if (lightB || !lightA) knockBack(flight, b, normal, (closing + parting) * (1 - share));
  if (closing > AUDIBLE_SPEED && !lightA && !lightB)
    flight.events.push({ type: 'bump', x: at.x, y: at.y, speed: closing });
}
