// The editor's board is in metres, from the top left with y down. The world's y is up, from the middle.

import type { Point } from '@/engine/sim/vector';
import { BOARD_METRES } from '../content/course-design';

export function toWorld({ x, y }: Point): Point {
  return { x: x - BOARD_METRES / 2, y: BOARD_METRES / 2 - y };
}

export function toBoard({ x, y }: Point): Point {
  return { x: x + BOARD_METRES / 2, y: BOARD_METRES / 2 - y };
}
