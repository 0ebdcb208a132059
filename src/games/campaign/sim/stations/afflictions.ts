// What stays in a body after a hit: a hook, a drill, a chill or a fire.

import { lerp } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { gap, offset, ORIGIN, toward, type Point } from '@/engine/sim/vector';
import { GUNS } from '@/space/content/guns';
import { applyDamage } from '@/space/sim/damage';
import { isParked, raiderHull, type FlightContext } from '@/space/sim/flight-context';
import { addShot } from '@/space/sim/shots';
import { findTarget, type Body, type Raider } from '@/space/sim/state';
import type { Affliction, StationVisit } from './state';

export const DRILL_BITE_TICKS = 6;
const FIRE = { biteTicks: seconds(0.5), spreadMetres: 45, pierce: 99 };
/** A mass of 1 is reeled in at `speed`, until it is `metres` from the ship. */
const REEL = { speed: 300, metres: 110, grip: 0.2 };

/** Flagships, parked raiders and those in a telegraphed attack stay their course, so that an attack goes where it was shown. */
export function canBeMoved({ rules }: FlightContext, body: Body): body is Raider {
  if (body.kind !== 'raider' || isParked(rules, body)) return false;
  return body.move !== 'attack' || raiderHull(rules, body.model).line === undefined;
}

/** Eases a raider's velocity toward another, by the share `grip`. */
export function drag(raider: Raider, velocity: Point, grip: number): void {
  raider.vx = lerp(raider.vx, velocity.x, grip);
  raider.vy = lerp(raider.vy, velocity.y, grip);
}

export function afflictionOf(visit: StationVisit, kind: Affliction['kind'], { id }: Body): Affliction | undefined {
  return visit.afflictions.find((one) => one.kind === kind && one.bodyId === id);
}

export function afflict(
  visit: StationVisit,
  body: Body,
  spec: Pick<Affliction, 'kind' | 'ticksLeft'> & Partial<Affliction>,
): Affliction {
  const affliction = { bodyId: body.id, damage: 0, direction: 0, metresLeft: 0, hits: 0, ...spec };
  visit.afflictions.push(affliction);
  return affliction;
}

/** A body burns with one fire, as hot and as long as any that it has been given. */
export function setAlight(
  visit: StationVisit,
  body: Body,
  { ticksLeft, damage }: Pick<Affliction, 'ticksLeft' | 'damage'>,
): void {
  const fire = afflictionOf(visit, 'fire', body) ?? afflict(visit, body, { kind: 'fire', ticksLeft });
  fire.ticksLeft = Math.max(fire.ticksLeft, ticksLeft);
  fire.damage = Math.max(fire.damage, damage);
}

/** A fire passes to raiders close by with only the time that it has left, so it always burns out. */
function burn(flight: FlightContext, visit: StationVisit, fire: Affliction, body: Body): void {
  if (flight.state.tick % FIRE.biteTicks !== 0) return;
  applyDamage(flight, body, { damage: fire.damage, cause: 'shot', pierce: FIRE.pierce });
  for (const raider of flight.state.raiders)
    if (gap(raider, body) < FIRE.spreadMetres && !afflictionOf(visit, 'fire', raider)) setAlight(visit, raider, fire);
}

function reelIn(flight: FlightContext, body: Body): void {
  const { player } = flight.state;
  if (!canBeMoved(flight, body)) return;
  const speed = REEL.speed / Math.sqrt(Math.max(1, raiderHull(flight.rules, body.model).mass));
  drag(body, gap(body, player) > REEL.metres ? toward(body, player, speed) : ORIGIN, REEL.grip);
}

/** A drill that is through a ship, or has killed it, flies on from there. */
function bore(flight: FlightContext, drill: Affliction, body: Body): void {
  const { direction, damage, metresLeft } = drill;
  const { gun } = GUNS.auger;
  const at = offset(body, direction, -body.radius / 2);
  if (drill.ticksLeft % DRILL_BITE_TICKS === 0)
    applyDamage(flight, body, { ...at, damage, cause: 'shot', pierce: gun.pierce, targetId: body.id });
  if (body.hull <= 0) drill.ticksLeft = 0;
  if (drill.ticksLeft > 0 || metresLeft === 0) return;
  addShot(
    flight,
    { id: body.id, kind: 'player' },
    { ...gun, damage, range: metresLeft },
    { x: body.x, y: body.y, direction },
  );
}

export function stepAfflictions(flight: FlightContext, visit: StationVisit): void {
  for (const affliction of visit.afflictions.slice()) {
    const body = findTarget(flight.state, affliction.bodyId);
    affliction.ticksLeft = body ? Math.max(0, affliction.ticksLeft - 1) : 0;
    if (!body) continue;
    if (affliction.kind === 'fire') burn(flight, visit, affliction, body);
    else if (affliction.kind === 'hook') reelIn(flight, body);
    else if (affliction.kind === 'drill') bore(flight, affliction, body);
  }
  visit.afflictions = visit.afflictions.filter(({ ticksLeft }) => ticksLeft > 0);
}
