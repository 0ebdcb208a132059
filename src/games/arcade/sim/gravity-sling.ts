import { distance, toward } from '@/engine/sim/vector';
import { distanceForPullSpeed } from '@/space/sim/currents';
import { hullOf, type FlightFeature } from '@/space/sim/flight-context';
import { SLING } from '@/space/sim/gravity';
import type { BlackHole } from '@/space/sim/hazards';
import { speedOf } from '@/space/sim/motion';

/** The share of cruise that a ship must be making round the hole, and not toward it. */
const MIN_PASSING_SHARE = 0.55;

/** A close pass by a hole slings the ship past cruising speed for a moment. */
export function slingFeature(holes: readonly BlackHole[]): FlightFeature {
  return {
    beforeMove({ state: { player, kit }, rules, events }) {
      kit.slingTicks = Math.max(0, kit.slingTicks - 1);
      const hole = holes.find((one) => distance(one, player) < distanceForPullSpeed(one, SLING.pull));
      if (!hole || kit.slingTicks > 0 || player.hull <= 0) return;
      const { cruise } = hullOf(rules, player);
      const inward = toward(player, hole);
      if (Math.abs(player.vx * inward.y - player.vy * inward.x) < cruise * MIN_PASSING_SHARE) return;
      const kick = Math.max(1, (cruise * SLING.boost) / speedOf(player));
      player.vx *= kick;
      player.vy *= kick;
      kit.slingTicks = SLING.ticks;
      events.push({ type: 'sling', x: player.x, y: player.y });
    },
  };
}
