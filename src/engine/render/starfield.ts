// The stars are uploaded to the GPU once. Their shader scrolls, wraps and twinkles them.

import type { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { Effect } from '@babylonjs/core/Materials/effect.pure';
import { createDice, pick, roll } from '../sim/dice';
import { TURN } from '../sim/maths';
import { ORIGIN, type Point } from '../sim/vector';
import { Batch } from './batch';
import { Camera } from './camera';
import { STAR_SHADER } from './shaders/stars';
import { LAYER_HEIGHT } from './sprites';
import type { Colour } from './palette';

const FIELD_SIDES = 2.6;
const STAR_COUNT = 620;
const TWINKLE_RATE = 1.7;
const COLOURS: readonly Colour[] = [
  [0.6, 0.75, 1],
  [0.85, 0.9, 1],
  [1, 0.82, 0.65],
];

interface StarfieldView {
  camera: Camera;
  seconds: number;
  /** The scroll of a layer with a parallax of 1, in short sides of the screen. `streak` is its smear, in metres. */
  parallaxOffset: Point;
  streak: Point;
}

export class Starfield {
  readonly batch: Batch;
  private view: StarfieldView = { camera: new Camera(), seconds: 0, parallaxOffset: ORIGIN, streak: ORIGIN };

  constructor(engine: Engine) {
    this.batch = new Batch(engine, { shader: STAR_SHADER, blendMode: 'light', bind: (effect) => this.bind(effect) });
    const dice = createDice(7);
    for (let phase = 0; phase < STAR_COUNT; phase++) {
      const nearness = roll(dice) ** 3;
      const place = [roll(dice, 0, FIELD_SIDES), roll(dice, 0, FIELD_SIDES)];
      const [parallax, size] = [0.03 + nearness * 0.3, 0.0038 + nearness * 0.004];
      const start = this.batch.addInstance();
      this.batch.instanceData.set([...place, parallax, size, phase % TURN, 0, 0, 0, ...pick(dice, COLOURS)], start);
    }
  }

  draw(view: StarfieldView): void {
    this.view = view;
    this.batch.reuseInstances(STAR_COUNT);
  }

  private bind(effect: Effect): void {
    const { camera, seconds, parallaxOffset, streak } = this.view;
    const angle = Math.atan2(streak.y, streak.x);
    effect
      .setFloat4('camera', camera.x, camera.y, LAYER_HEIGHT.sky, camera.span)
      .setFloat4('field', parallaxOffset.x, parallaxOffset.y, FIELD_SIDES, (seconds * TWINKLE_RATE) % TURN)
      .setFloat3('streak', Math.cos(angle), Math.sin(angle), Math.hypot(streak.x, streak.y));
  }
}
