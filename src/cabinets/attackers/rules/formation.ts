import type { Point } from '../../../core/vector';
import { COLUMNS, FIELD, ROWS, SHIP, type Enemy, type Formation, type Pace } from './state';

/** Half a width lies between two enemies across, and half a height down. */
const PITCH = { across: SHIP.width * 1.5, down: SHIP.height * 1.5 };
const START = { x: SHIP.width, y: FIELD.height - 42 };
/** Each batch starts this much lower than the last, down to a limit. */
const DESCENT = { each: 9, most: 90 };

export function newBatch(batch: number): { formation: Formation; enemies: Enemy[] } {
  const y = START.y - Math.min(DESCENT.most, (batch - 1) * DESCENT.each);
  return {
    formation: { x: START.x, y, direction: 1, frame: 0, ticks: 0 },
    enemies: Array.from({ length: ROWS * COLUMNS }, (_, index) => ({
      row: Math.floor(index / COLUMNS),
      column: index % COLUMNS,
    })),
  };
}

export function placeOf(formation: Point, { row, column }: Enemy): Point {
  return { x: formation.x + column * PITCH.across, y: formation.y - row * PITCH.down };
}

/** One tick. Returns whether they stepped. */
export function march(formation: Formation, enemies: readonly Enemy[], pace: Pace): boolean {
  if (++formation.ticks < pace.stepTicks(enemies.length)) return false;
  const step = formation.direction * pace.step;
  const leaves = (enemy: Enemy): boolean =>
    Math.abs(placeOf(formation, enemy).x + step - FIELD.width / 2) > (FIELD.width - SHIP.width) / 2;
  if (enemies.some(leaves)) {
    formation.y -= pace.drop;
    formation.direction = formation.direction === 1 ? -1 : 1;
  } else formation.x += step;
  formation.frame = formation.frame === 0 ? 1 : 0;
  formation.ticks = 0;
  return true;
}
