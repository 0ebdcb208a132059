// Placing and aiming. A tool has three parts: whether it is lawful here, what it does, and what it previews.

import { computed, signal, type Signal } from '@preact/signals';
import type { Point } from '../core/vector';

/** By touch the ghost rides this far above the finger, where it can be seen. */
const LIFT_PIXELS = 72;

export interface PointerTool {
  /** Null where it is lawful. */
  whyNot(at: Point): string | null;
  use(at: Point): void;
  preview(at: Point, lawful: boolean): void;
}

/** A tool in the hand. Pointing only moves its ghost: nothing is done, or paid, before `confirm`. */
export class Wielded {
  private readonly at: Signal<Point>;
  readonly refusal = computed(() => this.tool.whyNot(this.at.value));

  constructor(
    private readonly tool: PointerTool,
    start: Point,
    private readonly toWorld: (pixel: Point) => Point,
  ) {
    this.at = signal(start);
    this.moveTo(start);
  }

  point(pixel: Point, byTouch: boolean): void {
    this.moveTo(this.toWorld({ x: pixel.x, y: pixel.y - (byTouch ? LIFT_PIXELS : 0) }));
  }

  /** In whole units, as a command holds them. */
  private moveTo({ x, y }: Point): void {
    this.at.value = { x: Math.round(x) + 0, y: Math.round(y) + 0 };
    this.tool.preview(this.at.value, this.refusal.value === null);
  }

  confirm(): void {
    if (this.refusal.value === null) this.tool.use(this.at.value);
  }
}
