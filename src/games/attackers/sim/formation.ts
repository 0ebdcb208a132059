import type { Point } from '@/engine/sim/vector';
import { COLUMNS, FIELD, ROWS, SHIP_SIZE } from '../content/dimensions';
import type { Pace } from '../content/paces';
import type { Enemy, Formation } from './classic-state';

const SPACING = { across: SHIP_SIZE.width * 1.5, down: SHIP_SIZE.height * 1.5 };
const START_POSITION = { x: SHIP_SIZE.width, y: FIELD.height - 42 };
/** Each wave starts this much lower than the last, down to a limit. */
const START_DROP = { perBatch: 9, max: 90 };

export function createBatch(batch: number): { formation: Formation; enemies: Enemy[] } {
  const y = START_POSITION.y - Math.min(START_DROP.max, (batch - 1) * START_DROP.perBatch);
  return {
    formation: { x: START_POSITION.x, y, direction: 1, frame: 0, ticks: 0 },
    enemies: Array.from({ length: ROWS * COLUMNS }, (_, index) => ({
      row: Math.floor(index / COLUMNS),
      column: index % COLUMNS,
    })),
  };
}

export function enemyPosition(formation: Point, { row, column }: Enemy): Point {
  return { x: formation.x + column * SPACING.across, y: formation.y - row * SPACING.down };
}

/** Advances the formation by one tick. Returns whether it stepped. */
export function advanceFormation(formation: Formation, enemies: readonly Enemy[], pace: Pace): boolean {
  if (++formation.ticks < pace.stepTicks(enemies.length)) return false;
  const step = formation.direction * pace.stepDistance;
  const leaves = (enemy: Enemy): boolean =>
    Math.abs(enemyPosition(formation, enemy).x + step - FIELD.width / 2) > (FIELD.width - SHIP_SIZE.width) / 2;
  if (enemies.some(leaves)) {
    formation.y -= pace.dropDistance;
    formation.direction = formation.direction === 1 ? -1 : 1;
  } else formation.x += step;
  formation.frame = formation.frame === 0 ? 1 : 0;
  formation.ticks = 0;
  return true;
}
