// An autopilot lets go at a touch, but not for the thumb that was already on the stick as it was switched on.

import { distance, ORIGIN, type Point } from '@/engine/sim/vector';
import type { InputSample } from '@/engine/input/controls';

/** A stick that was held as a course began lets go of it only when it moves this far. */
const FRESH_PUSH = 0.6;

export class AutopilotStickFilter {
  private held: Point | null = null;

  filter(reading: InputSample, autopilot: { begins: boolean; flying: boolean }): InputSample {
    const { stick } = reading;
    if (autopilot.begins) this.held = stick;
    else if (!autopilot.flying || (this.held && distance(this.held, stick) > FRESH_PUSH)) this.held = null;
    if (distance(stick, ORIGIN) === 0) this.held = null;
    return this.held ? { ...reading, stick: ORIGIN } : reading;
  }
}
