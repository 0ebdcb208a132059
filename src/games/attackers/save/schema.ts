import * as v from 'valibot';
import { COLUMNS, PACES, ROWS, type AttackersCommand, type AttackersState } from '../sim/state';
import { count, DiceSchema, dragFields, point, upTo } from '@/engine/save/common-schemas';

const ShotSchema = v.nullable(v.object({ ...point, lastY: point.y }));

export const AttackersStateSchema: v.GenericSchema<unknown, AttackersState> = v.object({
  ...v.entriesFromList(['tick', 'batch', 'score', 'enemyReloadTicks'], count),
  dice: DiceSchema,
  course: upTo(PACES.length),
  lives: upTo(3, 0),
  player: v.object({ x: point.x, lastX: point.x, downTicks: count }),
  formation: v.object({ ...point, direction: v.picklist([1, -1]), frame: v.picklist([0, 1]), ticks: count }),
  enemies: v.array(v.object({ row: upTo(ROWS - 1, 0), column: upTo(COLUMNS - 1, 0) })),
  shot: ShotSchema,
  enemyShot: ShotSchema,
});

export const AttackersCommandSchema: v.GenericSchema<unknown, AttackersCommand> = v.object({
  ...dragFields,
  shoot: v.boolean(),
});
