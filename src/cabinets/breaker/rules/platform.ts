import { clamp } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/time';
import { FIELD, PLATFORM } from './field';
import { SIZES, type BreakerCommand, type Platform, type PlatformSize } from './state';

const KEY_SPEED = 900;
export const DRAG_SPEED = 3000;

export function halfWidth(platform: Platform): number {
  return PLATFORM.widths[platform.size] / 2;
}

function place(platform: Platform, x: number): void {
  platform.x = clamp(x, halfWidth(platform), FIELD.width - halfWidth(platform));
}

export function movePlatform(platform: Platform, { move, to }: BreakerCommand): void {
  const drag = DRAG_SPEED * TICK_SECONDS;
  platform.lastX = platform.x;
  place(platform, platform.x + (to === null ? move * KEY_SPEED * TICK_SECONDS : clamp(to - platform.x, -drag, drag)));
}

/** A platform that grows beside a wall is pushed clear of it. */
export function setSize(platform: Platform, size: PlatformSize): void {
  platform.size = size;
  place(platform, platform.x);
}

export function resize(platform: Platform, change: 1 | -1): void {
  setSize(platform, SIZES[SIZES.indexOf(platform.size) + change] ?? platform.size);
}
