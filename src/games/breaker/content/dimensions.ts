// Sizes in field units. The origin is at the bottom left, y points up, and speeds are units a second.

import type { Point } from '@/engine/sim/vector';

export const FIELD = { width: 800, height: 1100 } as const;
export const BRICK = { width: 72, height: 36 } as const;
export const COLUMNS = 11;
export const BALL_RADIUS = 13;
export const BONUS_SIZE = 48;
export const PLATFORM = { y: 90, height: 24, widths: { small: 104, normal: 156, large: 228 } } as const;
/** The height of a ball's centre as it rests on the platform. */
export const PLATFORM_LINE = PLATFORM.y + PLATFORM.height / 2 + BALL_RADIUS;
export const BALL_SPEED = { min: 420, max: 1250 } as const;
/** Room above the first row, for a ball that breaks through to run along. */
export const HEADROOM = 2 * BRICK.height;
const MARGIN = (FIELD.width - COLUMNS * BRICK.width) / 2;

/** Rows count down from the top. */
export function brickCentre({ column, row }: { column: number; row: number }): Point {
  return { x: MARGIN + (column + 0.5) * BRICK.width, y: FIELD.height - HEADROOM - (row + 0.5) * BRICK.height };
}
