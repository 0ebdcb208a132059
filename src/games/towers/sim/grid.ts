// The field's squares, and the ground of each. The origin is at the bottom left, and y points up.

import { lerp } from '@/engine/sim/maths';
import { distance, type Point } from '@/engine/sim/vector';
import { MAPS } from '../content/maps';

export const SQUARE_SIZE = 40;
export const COLUMNS = 8;
export const ROWS = 12;
export const FIELD = { width: COLUMNS * SQUARE_SIZE, height: ROWS * SQUARE_SIZE };

export interface Square {
  column: number;
  row: number;
}

/** Creeps walk on floor and road; towers stand on floor and pads. */
export type Ground = 'floor' | 'road' | 'pad' | 'rock' | 'entrance' | 'exit';

const LEGEND: Record<string, Ground> = { '.': 'floor', '=': 'road', o: 'pad', '#': 'rock', S: 'entrance', E: 'exit' };
const ROWS_BY_MAP = MAPS.map(({ layout }) => layout.split(/\s+/).toReversed());

/** Everything off the field is rock. */
export function groundAt(course: number, { column, row }: Square): Ground {
  return LEGEND[ROWS_BY_MAP[course - 1]?.[row]?.[column] ?? '#'] ?? 'rock';
}

export const SQUARES: readonly Square[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  column: index % COLUMNS,
  row: Math.floor(index / COLUMNS),
}));

export function portalSquare(course: number, end: 'entrance' | 'exit'): Square {
  const square = SQUARES.find((one) => groundAt(course, one) === end);
  if (!square) throw new Error(`Map ${course} has no ${end}.`);
  return { ...square };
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

/** Points about a square apart on the straight line that flyers take from the entrance to the exit. */
export function flyerRoute(course: number): Point[] {
  const from = centreOf(portalSquare(course, 'entrance'));
  const to = centreOf(portalSquare(course, 'exit'));
  const steps = Math.round(distance(from, to) / SQUARE_SIZE);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: lerp(from.x, to.x, step / steps),
    y: lerp(from.y, to.y, step / steps),
  }));
}
