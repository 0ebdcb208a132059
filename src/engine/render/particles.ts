// A particle's position is a function of its age, so ticks cost nothing and any frame rate draws the same picture.
// Particles use Math.random, so that they never consume the simulation's dice.

import { lerp, TURN } from '../sim/maths';
import type { Point } from '../sim/vector';
import { TINT_MULTIPLY } from './model-renderer';
import type { Colour } from './palette';
import { LAYER_HEIGHT } from './sprites';
import type { Renderer } from './renderer';

const MAX_PARTICLES = 1400;
const DRAG = 3.2;
const HEAD_START = 0.14;

type ParticleKind = 'spark' | 'glow' | 'flash' | 'puff' | 'smoke' | 'ring' | 'fragment';

/** These are large, and would hide a ship. */
const UNDER_HULLS: readonly ParticleKind[] = ['puff', 'smoke', 'flash', 'ring'];

/** A group of particles. Each takes a random share of the speed, size and lifetime. */
export interface ParticleBurst {
  kind: ParticleKind;
  colour: Colour;
  count: number;
  size: number;
  seconds: number;
  speed?: number;
  /** Without a direction they go every way. */
  direction?: number;
  spread?: number;
  delay?: number;
}

interface Particle extends Point {
  kind: ParticleKind;
  colour: Colour;
  direction: number;
  speed: number;
  size: number;
  born: number;
  life: number;
}

export function randomBetween(min: number, max: number): number {
  return lerp(min, max, Math.random());
}

export class Particles {
  /** The view's clock. */
  seconds = 0;
  /** The share of each burst that is made. */
  density = 1;
  private live: Particle[] = [];

  advance(elapsed: number): void {
    this.seconds += elapsed;
    this.live = this.live.filter(({ born, life }) => born + life > this.seconds);
  }

  burst({ x, y }: Point, burst: ParticleBurst): void {
    const { kind, colour, count, size, seconds, speed = 0, direction = 0, spread = TURN / 2, delay = 0 } = burst;
    const vary = (full: number): number => (count > 1 ? full * randomBetween(0.5, 1) : full);
    const made = Math.min(Math.ceil(count * this.density), MAX_PARTICLES - this.live.length);
    for (let index = 0; index < made; index++) {
      this.live.push({
        x,
        y,
        kind,
        colour,
        direction: direction + randomBetween(-spread, spread),
        speed: speed * randomBetween(0.25, 1),
        size: vary(size),
        born: this.seconds + delay,
        life: vary(seconds),
      });
    }
  }

  draw({ sprites, models }: Pick<Renderer, 'sprites' | 'models'>, now: number): void {
    // Fragments are too many and too small for shadows.
    const { shadowOffset } = models;
    models.shadowOffset = 0;
    for (const particle of this.live) {
      const { kind, colour, direction, size } = particle;
      const age = now - particle.born;
      const left = 1 - age / particle.life;
      if (age < 0 || left <= 0) continue;
      const pace = Math.exp(-DRAG * age);
      // Sparks start a little way out, or all of them together would be one white blot.
      const flown = (particle.speed * (1 - pace + (kind === 'spark' ? HEAD_START : 0))) / DRAG;
      const x = particle.x + Math.cos(direction) * flown;
      const y = particle.y + Math.sin(direction) * flown;
      const opened = 1 - left * left * left;
      sprites.height = UNDER_HULLS.includes(kind) ? LAYER_HEIGHT.under : LAYER_HEIGHT.over;
      if (kind === 'spark') {
        sprites
          .flame({ x, y }, direction, size * 2 + particle.speed * pace * 0.07, size)
          .tint(colour, Math.min(1, left * 2));
      } else if (kind === 'puff') {
        sprites.puff({ x, y, radius: size * (0.45 + 0.55 * opened) }, left * left, direction);
        sprites.tint(colour, Math.min(1, left * 2.2));
      } else if (kind === 'smoke') {
        sprites.smoke({ x, y, radius: size * (0.45 + 0.7 * opened) }, direction).tint(colour, Math.min(1, left * 1.4));
      } else if (kind === 'ring') {
        sprites
          .ring({ x, y, radius: size * opened }, { width: 2 + size * 0.03 * left, haze: size * 0.2 })
          .tint(colour, left * 0.8);
      } else if (kind === 'fragment') {
        const radius = size * Math.min(1, left * 3);
        const roll = Math.sin(age * 9 + direction);
        const pitch = Math.cos(age * 7 + size) * 0.9;
        const pose = { x, y, radius, heading: direction + age * 6, roll, pitch, height: 20 };
        models.draw('fragment', pose, { colour, amount: TINT_MULTIPLY });
      } else {
        sprites.glow({ x, y }, size * (0.5 + 0.5 * left), left * (kind === 'flash' ? 0.35 : 1)).tint(colour, left);
        if (kind === 'flash') models.addLight({ x, y, radius: size * 3.2 }, colour, left * 3);
      }
    }
    models.shadowOffset = shadowOffset;
    sprites.height = LAYER_HEIGHT.over;
  }
}
