// Rings that run out from a blast and bend the picture as they pass.

import type { Circle } from '../sim/vector';
import type { Renderer } from './renderer';

/** A ripple's half width and greatest shift, as shares of its reach. */
const SHAPE = { halfWidth: 0.24, shift: 0.055 };

interface Ripple extends Circle {
  born: number;
  seconds: number;
}

export class Ripples {
  private seconds = 0;
  private live: Ripple[] = [];

  /** It runs out to the circle's rim. */
  add({ x, y, radius }: Circle, seconds: number, delay = 0): void {
    this.live.push({ x, y, radius, born: this.seconds + delay, seconds });
  }

  advance(elapsed: number): void {
    this.seconds += elapsed;
    this.live = this.live.filter(({ born, seconds }) => born + seconds > this.seconds);
  }

  draw(renderer: Pick<Renderer, 'bend'>, now: number): void {
    for (const { x, y, radius, born, seconds } of this.live) {
      const left = 1 - (now - born) / seconds;
      if (left <= 0 || left > 1) continue;
      const front = radius * (1 - left * left);
      const halfWidth = Math.min(front, radius * SHAPE.halfWidth) + 1;
      renderer.bend({ x, y, radius: front, halfWidth, shift: Math.min(halfWidth * 0.4, radius * SHAPE.shift * left) });
    }
  }
}
