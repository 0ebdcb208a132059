import { TICKS_PER_SECOND } from '../sim/ticks';

/** After a stall the game drops the lost time, and does not race to catch up. */
const LONGEST_FRAME_MILLISECONDS = 250;

/** Turns frames of any length into whole ticks, so the game runs at one speed on every screen. */
export class TickClock {
  /** How far the present lies from the last tick to the next. */
  blend = 1;
  private last: number | undefined;

  /** `pace` is ticks run for each that real time would ask. */
  ticksAt(milliseconds: number, pace: number): number {
    const elapsed = Math.min(LONGEST_FRAME_MILLISECONDS, milliseconds - (this.last ?? milliseconds));
    this.last = milliseconds;
    const owed = this.blend + (elapsed * TICKS_PER_SECOND * pace) / 1000;
    const ticks = Math.floor(owed);
    this.blend = owed - ticks;
    return ticks;
  }

  /** The time until the next frame does not count. */
  stop(): void {
    this.last = undefined;
  }
}
