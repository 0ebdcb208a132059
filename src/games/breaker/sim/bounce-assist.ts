// Bends a bounce off a wall or steel, where it goes unnoticed, out of an endless loop or toward the last bricks.

import { cos, sin, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { traceBall, clampHeading, type Arrival, type Ray } from './ball-path';
import { isBreakable, type Ball, type BreakerState } from './state';

/** A ball that has met nothing for this long is led out of its loop. */
const LOOP_DETECT_TICKS = seconds(3);
const LOOP_ESCAPE_TICKS = seconds(2.5);
/** With this few bricks left, bounces lean toward them. */
export const MAX_STRAGGLER_BRICKS = 6;
const STRAGGLER_REACH = 900;
const BEND_STEP_RADIANS = (3 / 360) * TURN;
const MAX_BEND_STEPS = { straggler: 5, loopEscape: 22 };

/** The least bent ray that `isWanted` accepts. It keeps its quadrant, so it never turns back into what was hit. */
function findSmallestBend(ray: Ray, maxBends: number, isWanted: (ray: Ray) => boolean): Ray | undefined {
  if (isWanted(ray)) return ray;
  for (let bends = 1; bends <= maxBends; bends++) {
    for (const angle of [bends * BEND_STEP_RADIANS, -bends * BEND_STEP_RADIANS]) {
      const { x, y } = clampHeading(
        ray.dx * cos(angle) - ray.dy * sin(angle),
        ray.dx * sin(angle) + ray.dy * cos(angle),
      );
      const candidate = { ...ray, dx: x, dy: y };
      if (x * ray.dx > 0 && y * ray.dy > 0 && isWanted(candidate)) return candidate;
    }
  }
  return undefined;
}

function isAtBrick(arrival: Arrival | null): boolean {
  return arrival !== null && arrival.with !== 'line';
}

export function assistBounce({ bricks, speed }: BreakerState, ball: Ball, ray: Ray): Ray {
  if (ball.idleTicks >= LOOP_DETECT_TICKS) {
    const reach = speed * LOOP_ESCAPE_TICKS * TICK_SECONDS;
    return findSmallestBend(ray, MAX_BEND_STEPS.loopEscape, (bent) => traceBall(bent, bricks, reach) !== null) ?? ray;
  }
  if (bricks.filter(isBreakable).length > MAX_STRAGGLER_BRICKS) return ray;
  return (
    findSmallestBend(ray, MAX_BEND_STEPS.straggler, (bent) => isAtBrick(traceBall(bent, bricks, STRAGGLER_REACH))) ??
    ray
  );
}
