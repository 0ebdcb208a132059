import { inverseLerp, lerp } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { RESUME_GRACE_TICKS } from '../sim/director';
import type { ArcadeState } from '../sim/state';

/** Play comes back this slowly, and is at full speed this many of the flight's ticks later: about a second by the clock. */
const EASE_IN = { pace: 0.25, ticks: seconds(0.55) };

/** Times the moments after a hand that broke into the flight. */
export class ResumeGrace {
  private resumedTick = -Infinity;

  constructor(private readonly run: ArcadeState) {}

  begin(): void {
    this.resumedTick = this.run.flight.tick;
  }

  private get ticks(): number {
    return this.run.flight.tick - this.resumedTick;
  }

  /** How much of the grace has gone. It is 1 once it is over. */
  get spent(): number {
    return Math.min(1, this.ticks / RESUME_GRACE_TICKS);
  }

  get pace(): number {
    return lerp(EASE_IN.pace, 1, inverseLerp(this.ticks, 0, EASE_IN.ticks));
  }
}
