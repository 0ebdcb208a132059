// Steps and draws a session in real time. While it is stopped or held it asks for no frames at all.

import { TickClock } from './tick-clock';

export interface LoopCallbacks {
  pace(): number;
  step(): void;
  draw(blend: number): void;
  noteFrame(milliseconds: number): void;
}

/** The battery saver's frame time: just under 1/30 s, so that a frame that comes early is not skipped. */
const BATTERY_SAVER_MILLISECONDS = 29;

export class GameLoop {
  /** Battery mode: about 30 frames a second, each with more ticks. */
  batterySaver = false;
  private readonly clock = new TickClock();
  private wanted = false;
  private held = false;
  private request: number | undefined;
  private lastFrame: number | undefined;

  constructor(private readonly beat: LoopCallbacks) {}

  run(wanted: boolean): void {
    this.wanted = wanted;
    this.schedule();
  }

  /** Freezes time for the probe, without pausing the game. */
  hold(held: boolean): void {
    this.held = held;
    this.schedule();
  }

  private schedule(): void {
    if (this.wanted && !this.held) {
      this.request ??= requestAnimationFrame((milliseconds) => this.frame(milliseconds));
      return;
    }
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
    this.lastFrame = undefined;
    this.clock.stop();
  }

  private frame(milliseconds: number): void {
    const { beat, clock } = this;
    this.request = undefined;
    if (this.lastFrame !== undefined) {
      const elapsed = milliseconds - this.lastFrame;
      if (this.batterySaver && elapsed < BATTERY_SAVER_MILLISECONDS) return this.schedule();
      // A battery-saver frame is meant to last twice as long, so it must not count as slow.
      beat.noteFrame(this.batterySaver ? elapsed / 2 : elapsed);
    }
    this.lastFrame = milliseconds;
    for (let ticks = clock.ticksAt(milliseconds, beat.pace()); ticks > 0; ticks--) beat.step();
    beat.draw(clock.blend);
    this.schedule();
  }
}
