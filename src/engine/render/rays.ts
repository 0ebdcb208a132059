// Shots too fast to be seen flying, drawn as their whole path for a moment. They are never thinned out, as sparks are.

import type { Colour } from '@/space/content/world-palettes';
import { lerp } from '../sim/maths';
import { distance, type Point } from '../sim/vector';
import type { ShotKind } from '@/space/sim/state';
import { PALETTE } from './palette';
import type { Sprites } from './sprites';
import type { FlightFrame } from '@/space/view/flight-frame';

type RayKind = ShotKind | 'mend' | 'blink';

interface RayStyle {
  colour: Colour;
  width: number;
  seconds: number;
}

const DEFAULT_STYLE: RayStyle = { colour: PALETTE.friend, width: 7, seconds: 0.13 };
const STYLES: Partial<Record<RayKind, RayStyle>> = {
  rail: { colour: PALETTE.stasis, width: 11, seconds: 0.35 },
  arc: { colour: PALETTE.lightning, width: 8, seconds: 0.2 },
  blink: { colour: PALETTE.emp, width: 16, seconds: 0.35 },
  mend: { colour: PALETTE.health, width: 8, seconds: 0.3 },
};
const JAG = { everyMetres: 26, metres: 13 };

/** A crooked line with a white core. Each `seed` crooks it differently. */
export function drawLightningBolt(
  sprites: Sprites,
  [from, to]: readonly [Point, Point],
  seed: number,
  ink: { colour: Colour; width: number; alpha: number },
): void {
  const steps = Math.max(2, Math.round(distance(from, to) / JAG.everyMetres));
  const corner = (step: number): Point => {
    const jag = step % steps === 0 ? 0 : JAG.metres;
    return {
      x: lerp(from.x, to.x, step / steps) + Math.sin(step * step * 12.9 + seed * 7.3) * jag,
      y: lerp(from.y, to.y, step / steps) + Math.sin(step * step * 5.7 + seed * 3.1) * jag,
    };
  };
  for (let step = 0; step < steps; step++) {
    sprites.beam(corner(step), corner(step + 1), ink.width).tint(ink.colour, ink.alpha);
    sprites.beam(corner(step), corner(step + 1), ink.width * 0.3).tint(PALETTE.white, ink.alpha * 1.3);
  }
}

export class Rays {
  private live: { from: Point; to: Point; kind: RayKind; age: number; tipped: boolean }[] = [];

  /** Times their usual width. */
  constructor(private readonly scale = 1) {}

  add(from: Point, { x, y }: Point, kind: RayKind): void {
    // A ray that gravity bends comes in legs, and only its last has a tip.
    const leg = this.live.at(-1);
    if (leg?.age === 0 && distance(leg.to, from) < 1) leg.tipped = false;
    this.live.push({ from, to: { x, y }, kind, age: 0, tipped: true });
  }

  advance(elapsed: number): void {
    this.live = this.live.filter((ray) => (ray.age += elapsed) < (STYLES[ray.kind] ?? DEFAULT_STYLE).seconds);
  }

  draw({ sprites }: Pick<FlightFrame, 'sprites'>): void {
    for (const { from, to, kind, age, tipped } of this.live) {
      const { colour, width: usual, seconds } = STYLES[kind] ?? DEFAULT_STYLE;
      const width = usual * this.scale;
      const alpha = 1 - (age / seconds) ** 2;
      if (tipped) sprites.glow(to, width * 3, 0.6).tint(colour, alpha);
      if (kind === 'arc')
        drawLightningBolt(sprites, [from, to], from.x + Math.floor(age * 20), { colour, width, alpha });
      else {
        sprites.beam(from, to, width).tint(colour, alpha);
        sprites.beam(from, to, width * 0.3).tint(PALETTE.white, alpha * 1.3);
      }
    }
  }
}
