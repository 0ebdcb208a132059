// What a shot does to the body that stops it.

import { wrapAngle } from '../core/maths';
import { seconds } from '../core/time';
import { bearing, ORIGIN, toward, type Point } from '../core/vector';
import { hurt } from './damage';
import { openCore } from './flagship/core';
import { effectOn, raiderHull, type Flight } from './flight';
import { knock } from './impacts';
import type { Gun } from './rules';
import { hop } from './seeking';
import { isRaider, isShip, type Body, type Shot } from './state';
import { detonate } from './waves';

const ION = { shieldBite: 3, jamTicks: seconds(0.7) };
const RAIL_WEAR = 3;
const SURGE_SPEED = 260;
const FROST_TICKS = seconds(0.5);
/** The share of a blast that gets round a front shield. */
const BLAST_ROUND_SHIELD = 0.35;

/** A rail slug goes through a front shield. */
export function glances(flight: Flight, shot: Pick<Gun, 'kind'>, body: Body, at: Point): boolean {
  if (!isRaider(body) || shot.kind === 'rail') return false;
  return (
    Math.abs(wrapAngle(bearing(body, at) - body.heading)) < (raiderHull(flight.rules, body.model).frontShield ?? 0)
  );
}

function wound(flight: Flight, shot: Shot, body: Body, { x, y }: Point): void {
  const { kind, pierce, targetId } = shot;
  const shattered = kind === 'shard' && body.kind === 'plate';
  const damage = shattered ? body.hull : shot.damage * (kind === 'rail' && !isShip(body) ? RAIL_WEAR : 1);
  if (shattered) openCore(flight, 'plates');
  hurt(flight, body, {
    x,
    y,
    damage,
    cause: 'shot',
    byId: shot.ownerId,
    pierce,
    targetId,
    shieldBite: kind === 'ion' ? ION.shieldBite : 1,
  });
  if (!isShip(body)) return;
  if (kind === 'ion' && body.kind === 'raider') body.reloadTicks = Math.max(body.reloadTicks, ION.jamTicks);
  if (kind === 'frost') body.slowedTicks = Math.max(body.slowedTicks, FROST_TICKS);
  if (kind === 'surge' && body.kind === 'player')
    knock(flight, body, toward(ORIGIN, { x: shot.vx, y: shot.vy }), SURGE_SPEED);
  if (shot.hops > 0) hop(flight, shot, body);
}

export function land(flight: Flight, shot: Shot, body: Body, at: Point): void {
  shot.metresLeft = 0;
  const graced = body.kind === 'player' && body.graceTicks > 0;
  const harmless = graced || effectOn(flight.rules, body.kind, shot.side) !== 'damage';
  if (body.kind === 'leviathan') flight.events.push({ type: 'deflect', x: at.x, y: at.y });
  else if (!harmless && glances(flight, shot, body, at)) {
    flight.events.push({ type: 'deflect', x: at.x, y: at.y });
    shot.damage *= BLAST_ROUND_SHIELD;
    if (shot.blast > 0) detonate(flight, shot, at);
  } else if (shot.blast > 0) detonate(flight, shot, at);
  else if (harmless) {
    flight.events.push({ type: 'fizzle', x: at.x, y: at.y, side: shot.side });
  } else wound(flight, shot, body, at);
}
