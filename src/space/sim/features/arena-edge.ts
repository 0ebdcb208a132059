import { length } from '@/engine/sim/maths';
import type { FlightFeature } from '../flight-context';
import type { MovingEntity } from '../state';

const RETURN_SPEED = 40;

/** Turns outward motion into a gentle return. Speed along the rim is kept, and none is ever added. */
function turnBack(mover: MovingEntity, radius: number): void {
  const out = length(mover.x, mover.y);
  if (out + mover.radius <= radius) return;
  const outward = (mover.vx * mover.x + mover.vy * mover.y) / out;
  if (outward <= 0) return;
  const change = (outward + Math.min(outward, RETURN_SPEED)) / out;
  mover.vx -= mover.x * change;
  mover.vy -= mover.y * change;
}

/** A round arena: ships and debris slide along its rim, unhurt. */
export function arenaEdgeFeature(radius: number): FlightFeature {
  return {
    beforeMove({ state }) {
      turnBack(state.player, radius);
      // A flagship's charge keeps to its line, over the rim if need be.
      for (const raider of state.raiders) if (raider.kind === 'raider') turnBack(raider, radius);
      for (const rock of state.rocks) if (rock.kind === 'debris' || rock.kind === 'puck') turnBack(rock, radius);
    },
  };
}
