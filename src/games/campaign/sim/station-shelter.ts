import { TICK_SECONDS } from '@/engine/sim/ticks';
import { gap, toward, type Circle } from '@/engine/sim/vector';
import type { FlightFeature } from '@/space/sim/flight-context';

/** Faster than any raider flies. */
const PUSH_SPEED = 900;

/** Raiders are pushed out of a station's shelter. */
export function shelterFeature(zone: Circle): FlightFeature {
  return {
    afterMove({ state }) {
      for (const raider of state.raiders) {
        const depth = -gap(zone, raider);
        if (depth <= 0) continue;
        const push = toward(zone, raider, Math.min(depth, PUSH_SPEED * TICK_SECONDS));
        raider.x += push.x;
        raider.y += push.y;
      }
    },
  };
}
