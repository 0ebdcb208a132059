// Turns flight events into particles, shake and floating text.

import { wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, type Point } from '@/engine/sim/vector';
import type { FlightEvent } from '../sim/events';
import { VENT } from '../sim/flagship/core';
import { isFlagshipPart, isRaider, isShip } from '../sim/body-kinds';
import type { Ship, ShotKind } from '../sim/state';
import { PALETTE } from '@/engine/render/palette';
import {
  detonate,
  explode,
  flash,
  fragments,
  glows,
  halo,
  puffs,
  shatter,
  smoke,
  sparks,
  type FlightEffects,
} from './explosions';
import { shipSheddingAt } from '../shed-plates';
import { showFlagshipArrival } from './flagship/entrance';
import { shedPlates } from './hull-damage';
import { WAVE_STYLES } from './shots-and-waves';
import { RAY_STYLES, type RayStyle } from '@/engine/render/weapon-beams';
import { t } from '@/engine/i18n/messages';

export const ABOVE_SHIP_METRES = 66;
const CLIMBING_SPEED = 60;
const WAKE = { metres: 90, halfAngle: 0.2 };
const SHOT_RAYS: Partial<Record<ShotKind, RayStyle>> = RAY_STYLES;
const BLINK_RAY: RayStyle = { colour: PALETTE.emp, width: 16, seconds: 0.35 };
const MEND_RAY: RayStyle = { colour: PALETTE.health, width: 8, seconds: 0.3 };

type FlightEventOf<Type> = Extract<FlightEvent, { type: Type }>;

function showKill(effects: FlightEffects, { target, depth }: FlightEventOf<'kill'>): void {
  effects.feel.shake(target.kind === 'player' ? 1 : Math.min(1, 0.2 + target.radius / (isShip(target) ? 90 : 200)));
  if (!isShip(target) && !isFlagshipPart(target)) {
    shatter(effects, target);
    return;
  }
  const grand = target.kind === 'player' || target.kind === 'flagship';
  const colour = isRaider(target) || isFlagshipPart(target) ? effects.look.livery : PALETTE.white;
  explode(effects, target, target.radius * (target.kind === 'player' ? 1.6 : 1), colour);
  const { x, y } = target;
  if (depth > 0)
    effects.text.add({ x, y, id: `chain${depth}`, text: t('Chain {depth}', { depth }), colour: PALETTE.friend });
  if (!grand) return;
  effects.feel.slowDown(0.5);
  detonate(effects, target);
}

function showHit(effects: FlightEffects, event: FlightEventOf<'hit'>): void {
  const { target, landed } = event;
  const direction = Math.atan2(event.y - target.y, event.x - target.x);
  const own = target.kind === 'player';
  const colour = {
    shield: own ? PALETTE.friend : PALETTE.goal,
    armour: PALETTE.dust,
    hull: target.kind === 'ore' ? PALETTE.ore : PALETTE.fire,
  }[landed];
  const spread = landed === 'armour' ? 1.4 : 0.9;
  sparks(effects, event, colour, { count: own ? 14 : 4, size: 2.4, speed: 330, seconds: 0.32, direction, spread });
  if (landed !== 'armour') glows(effects, event, colour, { count: 1, size: own ? 44 : 24, seconds: 0.14 });
  const shedding = shipSheddingAt(event);
  if (shedding) shedPlates(effects, shedding, direction);
  if (own) effects.feel.shake((landed === 'shield' ? 0.35 : 0.6) * (event.light ? 0.5 : 1));
  if (own && landed !== 'shield' && effects.feel.tryFlash()) effects.feel.damageVignette = 1;
}

function showPickup(effects: FlightEffects, { item, amount, x, y }: FlightEventOf<'pickup'>, ship: Ship): void {
  const colour = item === 'salvage' ? PALETTE.goal : PALETTE.friend;
  glows(effects, { x, y }, colour, { count: 1, size: 26, seconds: 0.2 });
  // A climbing ship would fly straight into an amount above it.
  const above = ship.vy > CLIMBING_SPEED ? -ABOVE_SHIP_METRES : ABOVE_SHIP_METRES;
  if (item === 'salvage') effects.text.add({ x, y: y + above, id: item, amount, colour });
}

/** Bursts in the wake of a ship under turbo are a burning trail. They come too fast for each to flash. */
function showBurst(effects: FlightEffects, at: Point, ship: Ship): void {
  const astern = Math.abs(wrapAngle(bearing(at, ship) - ship.heading)) < WAKE.halfAngle;
  if (ship.thrust > 1 && astern && distance(at, ship) < WAKE.metres) {
    puffs(effects, at, PALETTE.fire, { count: 4, size: 62, speed: 90, seconds: 1 });
    glows(effects, at, PALETTE.goal, { count: 5, size: 6, speed: 200, seconds: 1.1 });
  } else {
    puffs(effects, at, PALETTE.fire, { count: 4, size: 38, speed: 150, seconds: 0.6 });
    sparks(effects, at, PALETTE.fire, { count: 10, size: 2.6, speed: 420, seconds: 0.45 });
    flash(effects, at, 70, PALETTE.fire);
  }
}

export function showFlightEvent(effects: FlightEffects, event: FlightEvent, player: Ship): void {
  const { text, feel } = effects;
  const above = { x: event.x, y: event.y + ABOVE_SHIP_METRES };
  const below = { x: event.x, y: event.y - ABOVE_SHIP_METRES };
  const colour = 'side' in event && event.side === 'raider' ? PALETTE.bolt : PALETTE.friend;
  switch (event.type) {
    case 'fire': {
      // A muzzle's flash is a spray, since a round one would be taken for a shot.
      const spray = { count: 3, size: event.heavy ? 5 : 2.8, speed: 340, seconds: 0.12, spread: 0.45 };
      return sparks(effects, event, colour, { ...spray, direction: event.direction });
    }
    case 'fizzle':
      return sparks(effects, event, colour, { count: 3, size: 2, speed: 170, seconds: 0.3 });
    case 'bump':
      return sparks(effects, event, PALETTE.goal, { count: 6, size: 2, speed: event.speed, seconds: 0.4 });
    case 'hit':
      return showHit(effects, event);
    case 'kill':
      return showKill(effects, event);
    case 'pickup':
      return showPickup(effects, event, player);
    case 'shieldDown':
      return halo(effects, event, event.target.radius * 2.8, event.target.kind === 'player' ? colour : PALETTE.fire);
    case 'arrive':
      if (event.target.kind === 'flagship') return showFlagshipArrival(effects, event.target);
      flash(effects, event, event.target.radius * 4, isShip(event.target) ? PALETTE.hostile : PALETTE.goal);
      return halo(effects, event, event.target.radius * 3, isShip(event.target) ? PALETTE.hostile : PALETTE.goal);
    case 'wave':
      if (event.kind === 'blast' || event.kind === 'gap' || event.kind === 'sweep') return undefined;
      if (event.kind === 'burst') return showBurst(effects, event, player);
      feel.shake(0.4);
      return flash(effects, event, event.kind === 'chain' ? 70 : 150, WAVE_STYLES[event.kind].colour);
    case 'repair':
      text.add({ ...above, id: 'hull', amount: event.amount, colour: PALETTE.health });
      return halo(effects, event, 70, PALETTE.health);
    case 'charged':
      return halo(effects, event, 60, PALETTE.friend);
    case 'opened':
      text.add({ ...above, id: 'opened', text: t('Core open!'), colour: PALETTE.goal });
      feel.shake(0.4);
      return halo(effects, event, 190, PALETTE.goal);
    case 'enraged':
      feel.shake(0.9);
      explode(effects, event, 50, effects.look.livery);
      return halo(effects, event, 340, PALETTE.hostile);
    case 'ray':
      return effects.rays.add(event.from, event, SHOT_RAYS[event.kind] ?? RAY_STYLES.beam);
    case 'mend':
      return effects.rays.add(event.from, event, MEND_RAY);
    case 'blink':
      for (const end of [event.from, event]) halo(effects, end, 55, PALETTE.emp);
      return effects.rays.add(event.from, event, BLINK_RAY);
    case 'charge':
      feel.shake(0.5);
      return halo(effects, event, 170, PALETTE.fire);
    case 'shell':
      feel.shake(0.3);
      return puffs(effects, event, PALETTE.fire, { count: 4, size: 60, speed: 200, seconds: 0.8 });
    case 'vent':
      return halo(effects, event, VENT.metres, PALETTE.goal);
    case 'rumble':
      return feel.shake(0.6);
    case 'fall':
      feel.shake(1);
      smoke(effects, event, PALETTE.grit, { count: 12, size: 130, speed: 380, seconds: 1.8 });
      return fragments(effects, event, PALETTE.sand, { count: 18, size: 34, speed: 560, seconds: 1.3 });
    case 'sling':
      text.add({ ...above, id: 'sling', text: t('Slung!'), colour: PALETTE.stasis });
      return halo(effects, event, 90, PALETTE.emp);
    case 'dash':
      return halo(effects, event, 60, PALETTE.hostile);
    case 'deflect':
      return sparks(effects, event, PALETTE.white, { count: 4, size: 2, speed: 420, seconds: 0.25 });
    case 'flare':
      return flash(effects, event, 320, PALETTE.fire);
    case 'ring':
      if (event.target !== player) return undefined;
      if (event.clean) text.add({ ...below, id: 'clean', text: t('Clean!'), colour: PALETTE.friend });
      return halo(effects, event, event.clean ? 190 : 130, event.clean ? PALETTE.friend : PALETTE.goal);
    case 'miss':
      return event.target === player ? halo(effects, event, 150, PALETTE.hostile) : undefined;
    case 'impact':
    case 'leave':
    case 'signal':
    case 'lightning':
    case 'aimed':
    case 'refused':
    case 'tell':
    case 'warp':
      return undefined;
  }
}
