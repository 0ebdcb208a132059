// Star Attackers as format 1 stored it. This file is frozen.

import * as v from 'valibot';
import { coordinate, count, DiceSchema, point, upTo } from '@/engine/cabinet/save/v1/common-schemas';

const ShotSchema = v.nullable(v.object({ ...point, lastY: coordinate }));

export const StateSchema = v.object({
  ...v.entriesFromList(['tick', 'batch', 'score', 'enemyReloadTicks'], count),
  dice: DiceSchema,
  course: upTo(2),
  lives: upTo(3, 0),
  player: v.object({ x: coordinate, lastX: coordinate, downTicks: count }),
  formation: v.object({ ...point, direction: v.picklist([1, -1]), frame: v.picklist([0, 1]), ticks: count }),
  enemies: v.array(v.object({ row: upTo(3, 0), column: upTo(7, 0) })),
  shot: ShotSchema,
  enemyShot: ShotSchema,
});

export const CommandSchema = v.object({
  move: v.picklist([-1, 0, 1]),
  to: v.nullable(v.pipe(coordinate, v.integer())),
  shoot: v.boolean(),
});

/** Drops any field that format 1 did not have. */
export function asVersion1(state: unknown): unknown {
  return v.safeParse(StateSchema, state).output;
}
