// A touch on the stick ends the autopilot. This filters out the thumb that was already on it as the autopilot began.

import { distance, ORIGIN, type Point } from '@/engine/sim/vector';
import type { InputSample } from '@/engine/input/controls';

/** How far that thumb must move the stick before it counts again. */
const FRESH_PUSH = 0.6;

export class AutopilotStickFilter {
  private held: Point | null = null;

  filter(input: InputSample, autopilot: { begins: boolean; flying: boolean }): InputSample {
    const { stick } = input;
    if (autopilot.begins) this.held = stick;
    else if (!autopilot.flying || (this.held && distance(this.held, stick) > FRESH_PUSH)) this.held = null;
    if (distance(stick, ORIGIN) === 0) this.held = null;
    return this.held ? { ...input, stick: ORIGIN } : input;
  }
}
