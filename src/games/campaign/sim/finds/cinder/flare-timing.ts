// What Cinder's finds need to know of its flares.

import type { Point } from '@/engine/sim/vector';
import { flareFrontY } from '@/space/sim/features/flares';
import type { FlightContext } from '@/space/sim/flight-context';

/** Whether a flare's front crossed a place in this tick. */
export function flareHasCrossed({ rules: { hazards }, state }: FlightContext, { y }: Point): boolean {
  return flareFrontY(hazards, state) <= y && flareFrontY(hazards, { ...state, tick: state.tick - 1 }) > y;
}
