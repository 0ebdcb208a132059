import { clamp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { FIELD, PLATFORM } from '../content/dimensions';
import { PLATFORM_SIZES, type BreakerCommand, type Platform } from './state';

const KEY_SPEED = 900;
export const DRAG_SPEED = 3000;

export function halfWidth(platform: Platform): number {
  return PLATFORM.widths[platform.size] / 2;
}

function setPlatformX(platform: Platform, x: number): void {
  platform.x = clamp(x, halfWidth(platform), FIELD.width - halfWidth(platform));
}

export function movePlatform(platform: Platform, { move, to }: BreakerCommand): void {
  const drag = DRAG_SPEED * TICK_SECONDS;
  platform.lastX = platform.x;
  setPlatformX(
    platform,
    platform.x + (to === null ? move * KEY_SPEED * TICK_SECONDS : clamp(to - platform.x, -drag, drag)),
  );
}

/** A platform that grows beside a wall is pushed clear of it. */
export function setPlatformSize(platform: Platform, size: Platform['size']): void {
  platform.size = size;
  setPlatformX(platform, platform.x);
}

export function stepPlatformSize(platform: Platform, change: 1 | -1): void {
  setPlatformSize(platform, PLATFORM_SIZES[PLATFORM_SIZES.indexOf(platform.size) + change] ?? platform.size);
}
