// What the arcade's own events look like in the world.

import type { ArcadeEvent } from '../modes/arcade/state';
import { flash, halo, type Effects } from './flight/bursts';
import { INK } from './palette';

const ABOVE_METRES = 40;

/** A near miss, or a goal of the task met or undone. */
export function showFeat(effects: Effects, event: ArcadeEvent): void {
  const { particles, text } = effects;
  if (event.type === 'nearMiss') {
    particles.burst(event, { kind: 'ring', colour: INK.stasis, count: 1, size: 30, seconds: 0.3 });
    particles.burst(event, { kind: 'spark', colour: INK.stasis, count: 5, size: 2, speed: 260, seconds: 0.3 });
    text.add({ x: event.x, y: event.y + ABOVE_METRES, text: 'Close!', colour: INK.stasis });
  } else if (event.type === 'goal') {
    const colour = event.lost ? INK.hostile : INK.goal;
    halo(effects, event, 130, colour);
    flash(effects, event, 90, colour);
    text.add({ x: event.x, y: event.y, text: event.lost ? 'Burnt!' : `${event.done} of ${event.of}`, colour });
  }
}
