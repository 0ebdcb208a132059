// The stars are handed to the graphics card once. Its shader slides, wraps and twinkles them.

import type { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import type { Colour } from '../content/looks';
import { createDice, pick, roll } from '../core/dice';
import { TURN } from '../core/maths';
import { ORIGIN, type Point } from '../core/vector';
import { Batch } from './batch';
import { Lens } from './lens';
import { STAR_SHADER } from './shaders/stars';
import { HEIGHT } from './sprites';

const FIELD_SIDES = 2.6;
const COUNT = 620;
const TWINKLE_RATE = 1.7;
const COLOURS: readonly Colour[] = [
  [0.6, 0.75, 1],
  [0.85, 0.9, 1],
  [1, 0.82, 0.65],
];

interface Sight {
  lens: Lens;
  seconds: number;
  /** How far a parallax of 1 has slid, in short sides of the screen, and would smear, in metres. */
  slid: Point;
  streak: Point;
}

export class Stars {
  readonly batch: Batch;
  private sight: Sight = { lens: new Lens(), seconds: 0, slid: ORIGIN, streak: ORIGIN };

  constructor(engine: Engine) {
    this.batch = new Batch(engine, { shader: STAR_SHADER, finish: 'light', bind: (effect) => this.bind(effect) });
    const dice = createDice(7);
    for (let phase = 0; phase < COUNT; phase++) {
      const nearness = roll(dice) ** 3;
      const place = [roll(dice, 0, FIELD_SIDES), roll(dice, 0, FIELD_SIDES)];
      const [parallax, size] = [0.03 + nearness * 0.3, 0.0038 + nearness * 0.004];
      const start = this.batch.next();
      this.batch.figures.set([...place, parallax, size, phase % TURN, 0, 0, 0, ...pick(dice, COLOURS)], start);
    }
  }

  draw(sight: Sight): void {
    this.sight = sight;
    this.batch.repeat(COUNT);
  }

  private bind(effect: Effect): void {
    const { lens, seconds, slid, streak } = this.sight;
    const angle = Math.atan2(streak.y, streak.x);
    effect
      .setFloat4('camera', lens.x, lens.y, HEIGHT.sky, lens.span)
      .setFloat4('field', slid.x, slid.y, FIELD_SIDES, (seconds * TWINKLE_RATE) % TURN)
      .setFloat3('streak', Math.cos(angle), Math.sin(angle), Math.hypot(streak.x, streak.y));
  }
}
