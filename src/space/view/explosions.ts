// Reusable particle effects: flashes, explosions, shattered rock and halos.

import type { WorldPalette } from './places/place';
import { offset, type Point } from '@/engine/sim/vector';
import type { Body } from '../sim/state';
import type { GameFeel } from '@/engine/render/game-feel';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import type { ParticleBurst, Particles } from '@/engine/render/particles';
import type { FloatingText } from '@/engine/render/floating-text';
import type { Ripples } from '@/engine/render/ripples';
import type { Rays } from '@/engine/render/weapon-beams';

const CHAR: Colour = [0.3, 0.27, 0.27];
const LARGE_FLASH_METRES = 110;

export interface FlightEffects {
  particles: Particles;
  feel: GameFeel;
  text: FloatingText;
  rays: Rays;
  ripples: Ripples;
  look: WorldPalette;
}

type Burst = Omit<ParticleBurst, 'kind' | 'colour'>;

function emitterOf(kind: ParticleBurst['kind']): (to: FlightEffects, at: Point, colour: Colour, burst: Burst) => void {
  return ({ particles }, at, colour, burst) => particles.burst(at, { kind, colour, ...burst });
}

export const sparks = emitterOf('spark');
export const glows = emitterOf('glow');
export const puffs = emitterOf('puff');
export const smoke = emitterOf('smoke');
export const rings = emitterOf('ring');
export const fragments = emitterOf('fragment');

/** A large flash that the rate limit refuses is shown as a small one. */
export function flash({ particles, feel }: FlightEffects, at: Point, wanted: number, colour: Colour): void {
  const size = wanted > LARGE_FLASH_METRES && !feel.tryFlash() ? LARGE_FLASH_METRES / 2 : wanted;
  if (!feel.calm) particles.burst(at, { kind: 'flash', colour, count: 1, size, seconds: 0.32 });
}

export function ripple({ ripples }: FlightEffects, { x, y }: Point, radius: number, seconds: number): void {
  ripples.add({ x, y, radius }, seconds);
}

export function explode(effects: FlightEffects, at: Point, radius: number, hull: Colour): void {
  const scale = Math.sqrt(radius / 20);
  puffs(effects, at, PALETTE.fire, { count: 9, size: radius * 2.7, speed: radius * 10, seconds: scale * 1.15 });
  sparks(effects, at, PALETTE.fire, { count: 28 * scale, size: 3.6, speed: 760 * scale, seconds: 0.8 });
  glows(effects, at, PALETTE.goal, { count: 8 * scale, size: 7, speed: 380 * scale, seconds: 1.6 });
  // Charred, since a raider's paint is near the colour of its shots.
  fragments(effects, at, mixColours(hull, CHAR, 0.65), {
    count: 6 * scale,
    size: 9 * scale,
    speed: 420 * scale,
    seconds: 1.5,
  });
  ripple(effects, at, radius * 6.5, 0.5 * scale);
  flash(effects, at, radius * 4.6, PALETTE.fire);
}

export function shatter(effects: FlightEffects, rock: Body): void {
  const { radius } = rock;
  const glint = rock.kind === 'ore' ? PALETTE.ore : rock.kind === 'ice' ? PALETTE.stasis : PALETTE.goal;
  const stone = rock.kind === 'ore' || rock.kind === 'asteroid' ? effects.look.rock : PALETTE.dust;
  const colour = rock.kind === 'ice' ? PALETTE.stasis : stone;
  smoke(effects, rock, PALETTE.dust, { count: 6, size: radius * 1.7, speed: radius * 4, seconds: 1.1 });
  fragments(effects, rock, colour, { count: radius / 3, size: radius * 0.36, speed: radius * 8, seconds: 1.7 });
  sparks(effects, rock, glint, { count: 14, size: 3, speed: 380, seconds: 0.6 });
  rings(effects, rock, glint, { count: 1, size: radius * 2.4, seconds: 0.4 });
  flash(effects, rock, radius * 2.2, glint);
}

export function halo(effects: FlightEffects, at: Point, size: number, colour: Colour): void {
  rings(effects, at, colour, { count: 1, size, seconds: 0.5 });
  sparks(effects, at, colour, { count: 14, size: 2.4, speed: size * 4, seconds: 0.5 });
}

/** The end of the player's ship or of a flagship: ring after ring, and a flagship's wreckage goes on burning. */
export function detonate(effects: FlightEffects, ship: Body): void {
  const { radius } = ship;
  for (const delay of [0.1, 0.25])
    rings(effects, ship, PALETTE.goal, { count: 1, size: radius * 9, seconds: 1.3, delay });
  ripple(effects, ship, radius * 11, 1.4);
  if (ship.kind !== 'flagship') return;
  for (const colour of [effects.look.livery, PALETTE.dust])
    fragments(effects, ship, colour, { count: 9, size: 17, speed: 900, seconds: 3 });
  for (let piece = 1; piece <= 7; piece++) {
    const at = offset(ship, piece * 2.4, radius * (1 + piece * 0.2));
    const delay = piece * 0.11;
    puffs(effects, at, PALETTE.fire, { count: 3, size: 64, speed: 160, seconds: 1, delay });
    sparks(effects, at, PALETTE.goal, { count: 12, size: 3.4, speed: 620, seconds: 0.8, delay });
  }
}
