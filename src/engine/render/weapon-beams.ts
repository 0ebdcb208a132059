// Instant shots, drawn briefly as their whole path. Unlike particles, they are never thinned out by the settings.

import { lerp } from '../sim/maths';
import { distance, type Point } from '../sim/vector';
import { PALETTE, type Colour } from './palette';
import type { Renderer } from './renderer';
import type { Sprites, SpriteStyle } from './sprites';

export interface RayStyle {
  colour: Colour;
  width: number;
  seconds: number;
  /** Drawn as a lightning bolt. */
  jagged?: boolean;
}

export const RAY_STYLES = {
  beam: { colour: PALETTE.friend, width: 7, seconds: 0.13 },
  rail: { colour: PALETTE.stasis, width: 11, seconds: 0.35 },
  arc: { colour: PALETTE.lightning, width: 8, seconds: 0.2, jagged: true },
} satisfies Record<string, RayStyle>;
const TIP_LIGHT_WIDTHS = 12;
const JAG = { everyMetres: 26, metres: 13 };

type BeamStyle = Required<SpriteStyle> & { width: number };

function drawCoredBeam(sprites: Sprites, from: Point, to: Point, { colour, width, alpha }: BeamStyle): void {
  sprites.beam(from, to, width).tint(colour, alpha);
  sprites.beam(from, to, width * 0.3).tint(PALETTE.white, alpha * 1.3);
}

/** A jagged line with a white core. Each `seed` gives a different shape. */
export function drawLightningBolt(
  sprites: Sprites,
  [from, to]: readonly [Point, Point],
  seed: number,
  style: BeamStyle,
): void {
  const steps = Math.max(2, Math.round(distance(from, to) / JAG.everyMetres));
  const corner = (step: number): Point => {
    const jag = step % steps === 0 ? 0 : JAG.metres;
    return {
      x: lerp(from.x, to.x, step / steps) + Math.sin(step * step * 12.9 + seed * 7.3) * jag,
      y: lerp(from.y, to.y, step / steps) + Math.sin(step * step * 5.7 + seed * 3.1) * jag,
    };
  };
  for (let step = 0; step < steps; step++) drawCoredBeam(sprites, corner(step), corner(step + 1), style);
}

export class Rays {
  private live: { from: Point; to: Point; style: RayStyle; age: number; tipped: boolean }[] = [];

  /** `scale` multiplies every ray's width. */
  constructor(private readonly scale = 1) {}

  add(from: Point, { x, y }: Point, style: RayStyle): void {
    // A ray that gravity bends comes in legs, and only its last has a tip.
    const leg = this.live.at(-1);
    if (leg?.age === 0 && distance(leg.to, from) < 1) leg.tipped = false;
    this.live.push({ from, to: { x, y }, style, age: 0, tipped: true });
  }

  advance(elapsed: number): void {
    this.live = this.live.filter((ray) => (ray.age += elapsed) < ray.style.seconds);
  }

  draw({ sprites, models }: Pick<Renderer, 'sprites' | 'models'>): void {
    for (const { from, to, style, age, tipped } of this.live) {
      const { colour, seconds, jagged } = style;
      const width = style.width * this.scale;
      const alpha = 1 - (age / seconds) ** 2;
      if (tipped) models.addLight({ ...to, radius: width * TIP_LIGHT_WIDTHS }, colour, alpha * 1.5);
      if (tipped) sprites.glow(to, width * 3, 0.6).tint(colour, alpha);
      if (jagged) drawLightningBolt(sprites, [from, to], from.x + Math.floor(age * 20), { colour, width, alpha });
      else drawCoredBeam(sprites, from, to, { colour, width, alpha });
    }
  }
}
