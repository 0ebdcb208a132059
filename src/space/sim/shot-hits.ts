// What a shot does to the body that stops it.

import { wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, ORIGIN, toward, type Point } from '@/engine/sim/vector';
import { applyDamage } from './damage';
import { openCore } from './flagship/core';
import { fireEffectOn, raiderHull, type FlightContext } from './flight-context';
import { knockBack } from './collision-response';
import type { Gun } from './rules';
import { hopToNextRaider } from './homing';
import { isRaider, isShip } from './body-kinds';
import type { Body, Shot } from './state';
import { detonate } from './shockwaves';

const ION = { shieldDamageFactor: 3, jamTicks: seconds(0.7) };
const RAIL_ROCK_DAMAGE_FACTOR = 3;
const SURGE_SPEED = 260;
const FROST_TICKS = seconds(0.5);
/** The share of a blast that gets round a front shield. */
const DEFLECTED_BLAST_SHARE = 0.35;

/** Whether a raider's front shield stops a shot. A rail slug goes through it. */
export function isDeflected(flight: FlightContext, shot: Pick<Gun, 'kind'>, body: Body, at: Point): boolean {
  if (!isRaider(body) || shot.kind === 'rail') return false;
  const { frontShield = 0 } = raiderHull(flight.rules, body.model);
  return Math.abs(wrapAngle(bearing(body, at) - body.heading)) < frontShield;
}

function applyShotDamage(flight: FlightContext, shot: Shot, body: Body, { x, y }: Point): void {
  const { kind, pierce, targetId } = shot;
  const shattered = kind === 'shard' && body.kind === 'plate';
  const damage = shattered ? body.hull : shot.damage * (kind === 'rail' && !isShip(body) ? RAIL_ROCK_DAMAGE_FACTOR : 1);
  if (shattered) openCore(flight, 'plates');
  const shieldDamageFactor = kind === 'ion' ? ION.shieldDamageFactor : 1;
  applyDamage(flight, body, { x, y, damage, cause: 'shot', byId: shot.ownerId, pierce, targetId, shieldDamageFactor });
  if (!isShip(body)) return;
  if (kind === 'ion' && body.kind === 'raider') body.reloadTicks = Math.max(body.reloadTicks, ION.jamTicks);
  if (kind === 'frost') body.slowedTicks = Math.max(body.slowedTicks, FROST_TICKS);
  if (kind === 'surge' && body.kind === 'player')
    knockBack(flight, body, toward(ORIGIN, { x: shot.vx, y: shot.vy }), SURGE_SPEED);
  if (shot.hops > 0) hopToNextRaider(flight, shot, body);
}

export function resolveShotHit(flight: FlightContext, shot: Shot, body: Body, at: Point): void {
  const { metresLeft } = shot;
  shot.metresLeft = 0;
  const graced = body.kind === 'player' && body.graceTicks > 0;
  const harmless = graced || fireEffectOn(flight.rules, body.kind, shot.side) !== 'damage';
  const deflected = !harmless && isDeflected(flight, shot, body, at);
  if (shot.look !== undefined)
    flight.events.push({
      type: 'impact',
      x: at.x,
      y: at.y,
      shot,
      target: body,
      harmed: !harmless && !deflected,
      metresLeft,
    });
  if (body.kind === 'leviathan') flight.events.push({ type: 'deflect', x: at.x, y: at.y });
  else if (deflected) {
    flight.events.push({ type: 'deflect', x: at.x, y: at.y });
    shot.damage *= DEFLECTED_BLAST_SHARE;
    if (shot.blast > 0) detonate(flight, shot, at);
  } else if (shot.blast > 0) detonate(flight, shot, at);
  else if (harmless) flight.events.push({ type: 'fizzle', x: at.x, y: at.y, side: shot.side });
  else applyShotDamage(flight, shot, body, at);
}
