import { TICKS_PER_SECOND } from '../sim/ticks';

/** A longer frame counts as this long, so that the game does not race to catch up after a stall. */
const LONGEST_FRAME_MILLISECONDS = 250;

/** Turns frames of any length into whole ticks, so the game runs at one speed on every screen. */
export class TickClock {
  /** The share of the way from the last tick to the next, for interpolation. */
  blend = 1;
  private last: number | undefined;

  /** Returns how many ticks are due. `pace` is the game's speed against real time. */
  ticksAt(milliseconds: number, pace: number): number {
    const elapsed = Math.min(LONGEST_FRAME_MILLISECONDS, milliseconds - (this.last ?? milliseconds));
    this.last = milliseconds;
    const owed = this.blend + (elapsed * TICKS_PER_SECOND * pace) / 1000;
    const ticks = Math.floor(owed);
    this.blend = owed - ticks;
    return ticks;
  }

  /** Stops the clock, so that the time until the next frame does not count. */
  stop(): void {
    this.last = undefined;
  }
}
