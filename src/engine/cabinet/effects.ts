// What a cabinet shows its events with: particles, shake, labels, brief lights and shock waves.

import type { Circle, Point } from '../sim/vector';
import { GameFeel } from '../render/game-feel';
import { FloatingText } from '../render/floating-text';
import type { Colour } from '../render/palette';
import { Particles } from '../render/particles';
import type { Renderer } from '../render/renderer';
import { Ripples } from '../render/ripples';

/** Sixty towers fire more often than the renderer has lights for. */
const MAX_LIGHTS = 20;
const LIGHT = { seconds: 0.22, strength: 2.4 };
const SHOCK_WAVE_SECONDS = 0.55;

interface BriefLight extends Circle {
  colour: Colour;
  born: number;
}

export class CabinetEffects {
  readonly particles = new Particles();
  readonly feel = new GameFeel({ shake: true, slowMotion: false });
  readonly text = new FloatingText();
  private lights: BriefLight[] = [];
  private readonly ripples = new Ripples();

  advance(elapsed: number, { density, calm }: { density: number; calm: boolean }): void {
    const { particles, feel, text } = this;
    particles.density = density;
    feel.calm = calm;
    for (const part of [particles, feel, text, this.ripples]) part.advance(elapsed);
    this.lights = this.lights.filter(({ born }) => particles.seconds - born < LIGHT.seconds);
  }

  /** Lights what is within `radius` for a moment. */
  light({ x, y }: Point, radius: number, colour: Colour): void {
    if (this.lights.length < MAX_LIGHTS) this.lights.push({ x, y, radius, colour, born: this.particles.seconds });
  }

  /** Bends the picture in a ring that runs out to `radius`. */
  shockWave({ x, y }: Point, radius: number): void {
    this.ripples.add({ x, y, radius }, SHOCK_WAVE_SECONDS);
  }

  /** The burst for something of this radius that breaks: sparks, fragments and a ring. */
  burstApart(at: Point, radius: number, colour: Colour): void {
    const { particles, feel } = this;
    particles.burst(at, { kind: 'spark', colour, count: 12, size: radius * 0.13, speed: radius * 18, seconds: 0.55 });
    particles.burst(at, { kind: 'fragment', colour, count: 5, size: radius * 0.36, speed: radius * 12, seconds: 0.9 });
    particles.burst(at, { kind: 'ring', colour, count: 1, size: radius * 2.4, seconds: 0.3 });
    if (!feel.calm) particles.burst(at, { kind: 'flash', colour, count: 1, size: radius * 2.6, seconds: 0.25 });
  }

  /** Draws the brief lights and the shock waves. With reduced motion there are none. */
  drawLightsAndWaves(renderer: Pick<Renderer, 'models' | 'bend'>, seconds: number): void {
    if (this.feel.calm) return;
    for (const light of this.lights) {
      const left = 1 - Math.max(0, seconds - light.born) / LIGHT.seconds;
      renderer.models.addLight(light, light.colour, LIGHT.strength * left);
    }
    this.ripples.draw(renderer, seconds);
  }
}
