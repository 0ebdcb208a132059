// What Cinder's finds need to know of its flares.

import { TICK_SECONDS } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { flareFrontY, secondsToFlare } from '@/space/sim/features/flares';
import type { FlightContext } from '@/space/sim/flight-context';

const SPARED_TICKS = 4;

/** Whether a flare's front crossed a place in this tick. */
export function flareHasCrossed({ rules: { hazards }, state }: FlightContext, { y }: Point): boolean {
  return flareFrontY(hazards, state) <= y && flareFrontY(hazards, { ...state, tick: state.tick - 1 }) > y;
}

/** Keeps a flare that is about to arrive from hurting the player. Call it in every tick. */
export function spareFromFlare({ rules, state }: FlightContext): void {
  if (secondsToFlare(rules.hazards, state) < SPARED_TICKS * TICK_SECONDS)
    state.player.graceTicks = Math.max(SPARED_TICKS, state.player.graceTicks);
}
