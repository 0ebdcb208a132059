import { clamp, cos, length, sin } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';
import type { MovingEntity } from './state';

const STASIS_TIME_SCALE = 0.35;
/** A prediction follows a turn no farther than this, since nobody holds a turn for long. */
const MAX_PREDICTED_TURN_RADIANS = 1.2;

/** How fast time runs for a thing: 1, or less in stasis. */
export function timeScaleOf(mover: Pick<MovingEntity, 'slowedTicks'>): number {
  return mover.slowedTicks > 0 ? STASIS_TIME_SCALE : 1;
}

export function speedOf(mover: Pick<MovingEntity, 'vx' | 'vy'>): number {
  return length(mover.vx, mover.vy);
}

export function advancePosition(mover: MovingEntity): void {
  const elapsed = timeScaleOf(mover) * TICK_SECONDS;
  mover.lastX = mover.x;
  mover.lastY = mover.y;
  mover.x += mover.vx * elapsed;
  mover.y += mover.vy * elapsed;
  if (mover.slowedTicks > 0) mover.slowedTicks--;
}

/** Where a thing will be if it keeps its speed and its turn. Following the turn is what punishes circling. */
export function predictPosition(mover: MovingEntity & { turn?: number }, aheadSeconds: number): Point {
  const elapsed = aheadSeconds * timeScaleOf(mover);
  const bend = clamp(((mover.turn ?? 0) * elapsed) / 2, -MAX_PREDICTED_TURN_RADIANS, MAX_PREDICTED_TURN_RADIANS);
  const chord = elapsed * (1 - (bend * bend) / 6);
  const along = cos(bend) * chord;
  const across = sin(bend) * chord;
  return { x: mover.x + mover.vx * along - mover.vy * across, y: mover.y + mover.vy * along + mover.vx * across };
}

/** Where to aim something of the given speed so that it meets the target. */
export function interceptPoint(from: Point, speed: number, target: MovingEntity): Point {
  const firstGuess = predictPosition(target, distance(from, target) / speed);
  return predictPosition(target, distance(from, firstGuess) / speed);
}
