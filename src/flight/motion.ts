import { clamp, cos, length, sin } from '../core/maths';
import { TICK_SECONDS } from '../core/time';
import { distance, type Point } from '../core/vector';
import type { Mover } from './state';

const STASIS_PACE = 0.35;
/** Nobody holds a turn for long, so a guess follows one no farther than this (radians). */
const LONGEST_BEND = 1.2;

/** How fast time runs for a thing. */
export function paceOf(mover: Pick<Mover, 'slowedTicks'>): number {
  return mover.slowedTicks > 0 ? STASIS_PACE : 1;
}

export function speedOf(mover: Pick<Mover, 'vx' | 'vy'>): number {
  return length(mover.vx, mover.vy);
}

export function move(mover: Mover): void {
  const elapsed = paceOf(mover) * TICK_SECONDS;
  mover.lastX = mover.x;
  mover.lastY = mover.y;
  mover.x += mover.vx * elapsed;
  mover.y += mover.vy * elapsed;
  if (mover.slowedTicks > 0) mover.slowedTicks--;
}

/** Where a thing will be if it keeps its speed and its turn. Following the turn is what punishes circling. */
export function predict(mover: Mover & { turn?: number }, aheadSeconds: number): Point {
  const elapsed = aheadSeconds * paceOf(mover);
  const bend = clamp(((mover.turn ?? 0) * elapsed) / 2, -LONGEST_BEND, LONGEST_BEND);
  const chord = elapsed * (1 - (bend * bend) / 6);
  const along = cos(bend) * chord;
  const across = sin(bend) * chord;
  return { x: mover.x + mover.vx * along - mover.vy * across, y: mover.y + mover.vy * along + mover.vx * across };
}

/** Where to aim something of the given speed so that it meets the target. */
export function lead(from: Point, speed: number, target: Mover): Point {
  const firstGuess = predict(target, distance(from, target) / speed);
  return predict(target, distance(from, firstGuess) / speed);
}
