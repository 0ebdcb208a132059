// Two quiet helps, both given only as a ball leaves a wall or steel, where a slightly odd bounce goes unnoticed.

import { cos, sin, TURN } from '../../../core/maths';
import { seconds, TICK_SECONDS } from '../../../core/time';
import { follow, slanted, type Arrival, type Ray } from './path';
import { isBreakable, type Ball, type BreakerState } from './state';

/** A ball that has met nothing for this long is led out of its loop. */
const RESTLESS_TICKS = seconds(3);
const WAY_OUT_TICKS = seconds(2.5);
/** With this few bricks left, bounces lean toward them. */
export const STRAGGLERS = 6;
const STRAGGLER_REACH = 900;
const BEND = (3 / 360) * TURN;
const MOST_BENDS = { straggler: 5, wayOut: 22 };

/** The least bend that gives a wanted arrival. It keeps the ball's quarter, so it never turns into what was hit. */
function bent(ray: Ray, mostBends: number, isWanted: (ray: Ray) => boolean): Ray | undefined {
  if (isWanted(ray)) return ray;
  for (let bends = 1; bends <= mostBends; bends++) {
    for (const angle of [bends * BEND, -bends * BEND]) {
      const { x, y } = slanted(ray.dx * cos(angle) - ray.dy * sin(angle), ray.dx * sin(angle) + ray.dy * cos(angle));
      const candidate = { ...ray, dx: x, dy: y };
      if (x * ray.dx > 0 && y * ray.dy > 0 && isWanted(candidate)) return candidate;
    }
  }
  return undefined;
}

function isAtBrick(arrival: Arrival | null): boolean {
  return arrival !== null && arrival.with !== 'line';
}

export function guided({ bricks, speed }: BreakerState, ball: Ball, ray: Ray): Ray {
  if (ball.idleTicks >= RESTLESS_TICKS) {
    const reach = speed * WAY_OUT_TICKS * TICK_SECONDS;
    return bent(ray, MOST_BENDS.wayOut, (way) => follow(way, bricks, reach) !== null) ?? ray;
  }
  if (bricks.filter(isBreakable).length > STRAGGLERS) return ray;
  return bent(ray, MOST_BENDS.straggler, (way) => isAtBrick(follow(way, bricks, STRAGGLER_REACH))) ?? ray;
}
