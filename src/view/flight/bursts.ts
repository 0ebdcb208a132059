// The makings of effects: flashes, explosions, shattered rock and halos.

import type { Colour, Look } from '../../content/looks';
import { offset, type Point } from '../../core/vector';
import type { Body } from '../../flight/state';
import type { Feel } from '../feel';
import { INK } from '../palette';
import { between, type Particles } from '../particles';
import type { WorldText } from '../world-text';
import type { Rays } from './rays';

const LARGE_FLASH_METRES = 110;

export interface Effects {
  particles: Particles;
  feel: Feel;
  text: WorldText;
  rays: Rays;
  look: Look;
}

/** A large flash that is refused still shows, as a small one. */
export function flash({ particles, feel }: Effects, at: Point, wanted: number, colour: Colour): void {
  const size = wanted > LARGE_FLASH_METRES && !feel.mayFlash() ? LARGE_FLASH_METRES / 2 : wanted;
  if (!feel.calm) particles.burst(at, { kind: 'flash', colour, count: 1, size, seconds: 0.32 });
}

export function explode(effects: Effects, at: Point, radius: number, hull: Colour): void {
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

export function shatter(effects: Effects, rock: Body): void {
  const { particles } = effects;
  const { radius } = rock;
  const glint = rock.kind === 'ore' ? INK.ore : rock.kind === 'ice' ? INK.stasis : INK.goal;
  const colour =
    rock.kind === 'ice' ? INK.stasis : rock.kind === 'ore' || rock.kind === 'asteroid' ? effects.look.rock : INK.dust;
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

export function pop(effects: Effects, at: Point): void {
  effects.particles.burst(at, { kind: 'puff', colour: INK.fire, count: 4, size: 38, speed: 150, seconds: 0.6 });
  effects.particles.burst(at, { kind: 'spark', colour: INK.fire, count: 10, size: 2.6, speed: 420, seconds: 0.45 });
  flash(effects, at, 70, INK.fire);
}

export function kindle({ particles }: Effects, at: Point): void {
  particles.burst(at, { kind: 'puff', colour: INK.fire, count: 4, size: 62, speed: 90, seconds: 1 });
  particles.burst(at, { kind: 'glow', colour: INK.goal, count: 5, size: 6, speed: 200, seconds: 1.1 });
}

export function halo({ particles }: Effects, at: Point, size: number, colour: Colour): void {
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

/** The end of the player's ship or of a flagship: ring after ring, and a flagship's wreckage goes on burning. */
export function detonate({ particles, look }: Effects, ship: Body): void {
  const { radius } = ship;
  for (const delay of [0.1, 0.25])
    particles.burst(ship, { kind: 'ring', colour: INK.goal, count: 1, size: radius * 9, seconds: 1.3, delay });
  if (ship.kind !== 'flagship') return;
  for (const colour of [look.livery, INK.dust])
    particles.burst(ship, { kind: 'fragment', colour, count: 9, size: 34, speed: 900, seconds: 3 });
  for (let piece = 1; piece <= 7; piece++) {
    const at = offset(ship, piece * 2.4, radius * (1 + piece * 0.2));
    const delay = piece * 0.11;
    particles.burst(at, { kind: 'puff', colour: INK.fire, count: 3, size: 64, speed: 160, seconds: 1, delay });
    particles.burst(at, { kind: 'spark', colour: INK.goal, count: 12, size: 3.4, speed: 620, seconds: 0.8, delay });
  }
}
