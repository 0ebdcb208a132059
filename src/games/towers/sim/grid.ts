// The field's squares. The origin is at the bottom left, and y points up.

import type { Point } from '@/engine/sim/vector';

export const SQUARE_SIZE = 40;
export const COLUMNS = 8;
export const ROWS = 12;
export const FIELD = { width: COLUMNS * SQUARE_SIZE, height: ROWS * SQUARE_SIZE };

export interface Square {
  column: number;
  row: number;
}

export const SQUARES: readonly Square[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  column: index % COLUMNS,
  row: Math.floor(index / COLUMNS),
}));

/** Of two equally short routes, creeps take the one that comes first here. */
export const DIRECTIONS: readonly Square[] = [
  { column: 0, row: -1 },
  { column: 1, row: 0 },
  { column: -1, row: 0 },
  { column: 0, row: 1 },
];

/** Its place in `SQUARES`. */
export function squareIndex({ column, row }: Square): number {
  return row * COLUMNS + column;
}

/** Its place in a layout, which is written top row first. */
export function layoutIndex({ column, row }: Square): number {
  return (ROWS - 1 - row) * COLUMNS + column;
}

export function isOnField({ column, row }: Square): boolean {
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
}

export function stepFrom(square: Square, direction: Square): Square {
  return { column: square.column + direction.column, row: square.row + direction.row };
}

export function centreOf({ column, row }: Square): Point {
  return { x: (column + 0.5) * SQUARE_SIZE, y: (row + 0.5) * SQUARE_SIZE };
}

export function squareAt({ x, y }: Point): Square {
  return { column: Math.floor(x / SQUARE_SIZE), row: Math.floor(y / SQUARE_SIZE) };
}

export function isSameSquare(a: Square, b: Square): boolean {
  return a.column === b.column && a.row === b.row;
}

export function isAmong(squares: readonly Square[], square: Square): boolean {
  return squares.some((one) => isSameSquare(one, square));
}
