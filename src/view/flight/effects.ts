// Turns what happened into sparks, fire, shake and floating text.

import type { Colour, Look } from '../../content/looks';
import { offset, type Point } from '../../core/vector';
import type { FlightEvent } from '../../flight/events';
import { isShip, type Body } from '../../flight/state';
import type { Feel } from '../feel';
import { INK } from '../palette';
import { between, type Particles } from '../particles';
import type { WorldText } from '../world-text';
import { WAVE_STYLES } from './fire';

const LARGE_FLASH_METRES = 110;
const ABOVE_SHIP_METRES = 66;

export interface Effects {
  particles: Particles;
  feel: Feel;
  text: WorldText;
  look: Look;
}

type Event<Type> = Extract<FlightEvent, { type: Type }>;

/** A large flash that is refused still shows, as a small one. */
function flash({ particles, feel }: Effects, at: Point, wanted: number, colour: Colour): void {
  const size = wanted > LARGE_FLASH_METRES && !feel.mayFlash() ? LARGE_FLASH_METRES / 2 : wanted;
  if (!feel.calm) particles.burst(at, { kind: 'flash', colour, count: 1, size, seconds: 0.32 });
}

function explode(effects: Effects, at: Point, radius: number, hull: Colour): void {
  const { particles } = effects;
  const scale = Math.sqrt(radius / 20);
  particles.burst(at, {
    kind: 'puff',
    colour: INK.fire,
    count: 9,
    size: radius * 2.7,
    speed: radius * 10,
    seconds: scale * 1.15,
  });
  particles.burst(at, {
    kind: 'spark',
    colour: INK.fire,
    count: 28 * scale,
    size: 3.6,
    speed: 760 * scale,
    seconds: 0.8,
  });
  particles.burst(at, { kind: 'glow', colour: INK.goal, count: 8 * scale, size: 7, speed: 380 * scale, seconds: 1.6 });
  particles.burst(at, {
    kind: 'fragment',
    colour: hull,
    count: 6 * scale,
    size: 9 * scale,
    speed: 420 * scale,
    seconds: 1.5,
  });
  particles.burst(at, { kind: 'ring', colour: INK.fire, count: 1, size: radius * 4.6, seconds: 0.4 * scale });
  flash(effects, at, radius * 4.6, INK.fire);
}

function shatter(effects: Effects, rock: Body): void {
  const { particles } = effects;
  const { radius } = rock;
  const glint = rock.kind === 'ore' ? INK.ore : INK.goal;
  const colour = rock.kind === 'debris' ? INK.dust : effects.look.rock;
  particles.burst(rock, {
    kind: 'puff',
    colour: INK.dust,
    count: 6,
    size: radius * 1.7,
    speed: radius * 4,
    seconds: 1.1,
  });
  particles.burst(rock, {
    kind: 'fragment',
    colour,
    count: radius / 3,
    size: radius * 0.36,
    speed: radius * 8,
    seconds: 1.7,
  });
  particles.burst(rock, { kind: 'spark', colour: glint, count: 14, size: 3, speed: 380, seconds: 0.6 });
  particles.burst(rock, { kind: 'ring', colour: glint, count: 1, size: radius * 2.4, seconds: 0.4 });
  flash(effects, rock, radius * 2.2, glint);
}

function kill(effects: Effects, { target, depth }: Event<'kill'>): void {
  effects.feel.shake(target.kind === 'player' ? 1 : Math.min(1, 0.2 + target.radius / (isShip(target) ? 90 : 200)));
  if (!isShip(target)) {
    shatter(effects, target);
    return;
  }
  const grand = target.kind !== 'raider';
  explode(
    effects,
    target,
    target.radius * (target.kind === 'player' ? 1.6 : 1),
    target.kind === 'player' ? INK.white : effects.look.livery,
  );
  if (depth > 0) effects.text.add({ x: target.x, y: target.y, text: `Chain ${depth}`, colour: INK.friend });
  if (!grand) return;
  effects.feel.slowDown(0.5);
  for (const delay of [0.1, 0.25]) {
    effects.particles.burst(target, {
      kind: 'ring',
      colour: INK.goal,
      count: 1,
      size: target.radius * 9,
      seconds: 1.3,
      delay,
    });
  }
}

function hit(effects: Effects, event: Event<'hit'>): void {
  const { target, landed } = event;
  const direction = Math.atan2(event.y - target.y, event.x - target.x);
  const own = target.kind === 'player';
  const colour = {
    shield: own ? INK.friend : INK.goal,
    armour: INK.dust,
    hull: target.kind === 'ore' ? INK.ore : INK.fire,
  }[landed];
  const spread = landed === 'armour' ? 1.4 : 0.9;
  effects.particles.burst(event, {
    kind: 'spark',
    colour,
    count: own ? 14 : 4,
    size: 2.4,
    speed: 330,
    seconds: 0.32,
    direction,
    spread,
  });
  if (landed !== 'armour')
    effects.particles.burst(event, { kind: 'glow', colour, count: 1, size: own ? 44 : 24, seconds: 0.14 });
  if (own) effects.feel.shake(landed === 'shield' ? 0.35 : 0.6);
  if (own && landed !== 'shield' && effects.feel.mayFlash()) effects.feel.wound = 1;
}

function pickup({ particles, text }: Effects, { item, amount, x, y }: Event<'pickup'>): void {
  const colour = item === 'salvage' ? INK.goal : INK.friend;
  particles.burst({ x, y }, { kind: 'glow', colour, count: 1, size: 26, seconds: 0.2 });
  if (item === 'salvage') text.add({ x, y: y + ABOVE_SHIP_METRES, text: item, amount, colour });
}

function halo({ particles }: Effects, at: Point, size: number, colour: Colour): void {
  particles.burst(at, { kind: 'ring', colour, count: 1, size, seconds: 0.5 });
  particles.burst(at, { kind: 'spark', colour, count: 14, size: 2.4, speed: size * 4, seconds: 0.5 });
}

/** The player's ship drops out of warp. */
export function dropOut(effects: Effects, ship: Body): void {
  flash(effects, ship, 170, INK.friend);
  halo(effects, ship, 190, INK.friend);
}

/** A flagship comes apart piece by piece while its fuse burns. */
export function crumble(effects: Effects, flagship: Body): void {
  const at = offset(flagship, between(-Math.PI, Math.PI), between(0.3, 1.1) * flagship.radius);
  explode(effects, at, between(12, 22), effects.look.livery);
  effects.feel.shake(0.5);
}

export function showEvent(effects: Effects, event: FlightEvent): void {
  const { particles, text, feel } = effects;
  const ink = 'side' in event && event.side === 'raider' ? INK.bolt : INK.friend;
  switch (event.type) {
    case 'fire':
      return particles.burst(event, {
        kind: 'glow',
        colour: ink,
        count: 1,
        size: event.heavy ? 40 : 17,
        seconds: 0.09,
      });
    case 'fizzle':
      return particles.burst(event, { kind: 'spark', colour: ink, count: 3, size: 2, speed: 170, seconds: 0.3 });
    case 'bump':
      return particles.burst(event, {
        kind: 'spark',
        colour: INK.goal,
        count: 6,
        size: 2,
        speed: event.speed,
        seconds: 0.4,
      });
    case 'hit':
      return hit(effects, event);
    case 'kill':
      return kill(effects, event);
    case 'pickup':
      return pickup(effects, event);
    case 'shieldDown':
      return halo(effects, event, event.target.radius * 2.8, event.target.kind === 'player' ? INK.friend : INK.fire);
    case 'arrive':
      flash(effects, event, event.target.radius * 4, isShip(event.target) ? INK.hostile : INK.goal);
      return halo(effects, event, event.target.radius * 3, isShip(event.target) ? INK.hostile : INK.goal);
    case 'wave':
      if (event.kind === 'blast' || event.kind === 'gap') return undefined;
      feel.shake(0.4);
      return flash(effects, event, event.kind === 'chain' ? 70 : 150, WAVE_STYLES[event.kind].colour);
    case 'repair':
      text.add({ x: event.x, y: event.y + ABOVE_SHIP_METRES, text: 'hull', amount: event.amount, colour: INK.health });
      return halo(effects, event, 70, INK.health);
    case 'charged':
      return halo(effects, event, 60, INK.friend);
    case 'opened':
      text.add({ x: event.x, y: event.y + ABOVE_SHIP_METRES, text: 'Through!', colour: INK.goal });
      return halo(effects, event, 110, INK.goal);
    case 'enraged':
      feel.shake(0.9);
      explode(effects, event, 50, effects.look.livery);
      return halo(effects, event, 340, INK.hostile);
    case 'ray':
    case 'mend':
    case 'signal':
    case 'dash':
    case 'deflect':
    case 'lightning':
    case 'flare':
    case 'aimed':
    case 'refused':
    case 'tell':
    case 'warp':
      return undefined;
  }
}
