import { TICK_SECONDS } from '../../core/time';
import { gap, toward, type Circle } from '../../core/vector';
import type { Feature } from '../flight';

/** Faster than any raider flies. */
const PUSH_SPEED = 900;

/** Law 7: raiders are pushed out of a station's shelter. */
export function shelter(zone: Circle): Feature {
  return {
    carry({ state }) {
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
