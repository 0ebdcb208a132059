// Relative dragging along one axis: the target moves as the finger does, so the finger need not cover it.

import { clamp } from '../sim/maths';
import type { InputSample } from './controls';

/** The target moves farther than the finger, since a thumb cannot reach across the field. */
const GAIN = 1.3;

export class HorizontalDrag {
  /** The target's wanted position, while a finger is down. */
  private wanted: number | null = null;
  private finger: { id: number; x: number } | null = null;
  private touched = false;

  constructor(private readonly line: { now(): number; width: number; unitsPerPixel(): number }) {}

  readonly handlers = {
    onPointerDown: (event: PointerEvent): void => {
      if (event.button !== 0 || (this.finger && this.finger.id !== event.pointerId)) return;
      this.finger = { id: event.pointerId, x: event.clientX };
      this.wanted = this.line.now();
      this.touched = true;
    },
    onPointerMove: ({ pointerId, clientX, buttons }: PointerEvent): void => {
      if (this.finger?.id !== pointerId || this.wanted === null) return;
      const { line } = this;
      this.wanted = clamp(this.wanted + (clientX - this.finger.x) * line.unitsPerPixel() * GAIN, 0, line.width);
      this.finger.x = clientX;
      // A mouse may have been let go over a button, or outside the window.
      if (buttons === 0) this.release();
    },
    onPointerUp: ({ pointerId }: PointerEvent): void => this.lift(pointerId),
    onPointerCancel: ({ pointerId }: PointerEvent): void => this.lift(pointerId),
  };

  private lift(id: number): void {
    if (this.finger?.id === id) this.release();
  }

  release(): void {
    this.finger = null;
    this.wanted = null;
  }

  /** `touching` is true while a finger is down, and once for a tap that began and ended between two ticks. */
  read({ actions }: InputSample): { move: -1 | 0 | 1; to: number | null; touching: boolean } {
    const touching = this.touched || this.finger !== null;
    this.touched = false;
    const move = actions.has('left') === actions.has('right') ? 0 : actions.has('left') ? -1 : 1;
    return { move, to: this.wanted === null ? null : Math.round(this.wanted), touching };
  }
}
