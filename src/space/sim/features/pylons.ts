// Pairs of pylons that warn, then arc, and hurt anyone between them.

import { seconds } from '@/engine/sim/ticks';
import { vectorBetween, offset, sweep, type Point } from '@/engine/sim/vector';
import { applyDamage } from '../damage';
import { openCore } from '../flagship/core';
import type { FlightFeature } from '../flight-context';
import type { PylonFence } from '../hazards';
import type { RockSpec } from '../spawn';
import { isShip } from '../body-kinds';

export const PYLON_RADIUS = 24;
export const FENCE_CYCLE_TICKS = seconds(4.5);
const WARNING_TICKS = seconds(1.2);
const ARC_TICKS = seconds(1.3);
const STRIKE_TICKS = 6;
const ARC = { damage: 34, halfWidth: 16 };

/** A fence whose pylons stand `radius` either side of its middle, along `direction`. */
export function createFence(middle: Point, direction: number, radius: number, phaseTicks: number): PylonFence {
  const ends = [offset(middle, direction, radius), offset(middle, direction, -radius)] as const;
  return { x: middle.x, y: middle.y, radius, ends, phaseTicks };
}

export function pylonsOf(fences: readonly PylonFence[]): RockSpec[] {
  return fences.flatMap(({ ends }) => ends.map((end) => ({ ...end, kind: 'pylon' as const, radius: PYLON_RADIUS })));
}

/** A fence's charge: 0 at rest, rising toward 1 as it warns, and 1 while it arcs. */
export function fenceChargeAt(fence: PylonFence, tick: number): number {
  const age = (tick + fence.phaseTicks) % FENCE_CYCLE_TICKS;
  return age >= WARNING_TICKS + ARC_TICKS ? 0 : Math.min(1, age / WARNING_TICKS);
}

export function pylonsFeature(fences: readonly PylonFence[]): FlightFeature {
  return {
    afterCollisions(flight) {
      const { tick } = flight.state;
      for (const fence of fences) {
        if (fenceChargeAt(fence, tick) < 1) continue;
        if (fenceChargeAt(fence, tick - 1) < 1) flight.events.push({ type: 'lightning', x: fence.x, y: fence.y });
        const [from, to] = fence.ends;
        const bolt = { x: from.x, y: from.y, radius: ARC.halfWidth };
        for (const body of flight.grid.near(fence.x, fence.y, fence.radius)) {
          if (!isShip(body) || sweep(bolt, vectorBetween(from, to), body) > 1) continue;
          if (body.kind === 'flagship') openCore(flight, 'arc');
          // The player has a grace period after each hit. Other ships get `STRIKE_TICKS`, or an arc would hit on every
          // tick.
          if (body.kind === 'player' || body.calmTicks >= STRIKE_TICKS)
            applyDamage(flight, body, { damage: ARC.damage, cause: 'lightning' });
        }
      }
    },
  };
}
