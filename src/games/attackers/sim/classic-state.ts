import * as v from 'valibot';
import { coordinate, count, point, upTo } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import type { Point } from '@/engine/sim/vector';
import { COLUMNS, ROWS } from '../content/dimensions';
import { PACES } from '../content/paces';
import { SharedStateSchema } from './ship';

/** An enemy's place in the formation. Rows count from the top, and each has its own kind of enemy. */
const EnemySchema = v.object({ row: upTo(ROWS - 1, 0), column: upTo(COLUMNS - 1, 0) });
const ShotSchema = v.object({ ...point, lastY: coordinate });

export const ClassicStateSchema = v.object({
  ...SharedStateSchema.entries,
  course: upTo(PACES.length),
  /** Its x and y are those of row 0, column 0, alive or not. `ticks` counts from its last step. */
  formation: v.object({ ...point, direction: v.picklist([1, -1]), frame: v.picklist([0, 1]), ticks: count }),
  enemies: listOf(EnemySchema, 1000),
  shot: v.nullable(ShotSchema),
  enemyShot: v.nullable(ShotSchema),
  enemyReloadTicks: count,
});

export type ClassicState = v.InferOutput<typeof ClassicStateSchema>;
export type Formation = ClassicState['formation'];
export type Enemy = v.InferOutput<typeof EnemySchema>;
export type Shot = v.InferOutput<typeof ShotSchema>;

const PLAIN_EVENTS = ['shoot', 'enemyShot', 'march', 'death', 'batch'] as const;

export type ClassicEvent = Point & ({ type: 'kill'; row: number } | { type: (typeof PLAIN_EVENTS)[number] });

export function isClassicEvent(event: { type: string }): event is ClassicEvent {
  return event.type === 'kill' || PLAIN_EVENTS.some((type) => type === event.type);
}
