// Brick Breaker as format 1 stored it. This file is frozen.

import * as v from 'valibot';
import { count, DiceSchema, point, real, upTo } from '@/engine/cabinet/save/v1/common-schemas';

const velocity = v.pipe(real, v.notValue(0));

const BallSchema = v.object({
  ...point,
  ...v.entriesFromList(['lastX', 'lastY', 'offset'], real),
  vx: velocity,
  vy: velocity,
  stuck: v.boolean(),
  idleTicks: count,
});

const BrickSchema = v.object({
  ...point,
  id: count,
  kind: v.picklist(['plain', 'tough', 'steel', 'explosive']),
  hits: v.pipe(count, v.minValue(1)),
  colour: upTo(5, 0),
});

export const StateSchema = v.object({
  ...v.entriesFromList(['tick', 'levelTick', 'lives', 'score', 'run', 'dryTicks', 'nextId'], count),
  outcome: v.picklist(['playing', 'won', 'lost']),
  level: upTo(30),
  speed: v.pipe(real, v.minValue(420), v.maxValue(1250)),
  dice: DiceSchema,
  platform: v.object({
    x: real,
    lastX: real,
    size: v.picklist(['small', 'normal', 'large']),
    glued: v.boolean(),
    catches: count,
  }),
  balls: v.array(BallSchema),
  bricks: v.array(BrickSchema),
  bonuses: v.array(v.object({ ...point, id: count, lastY: real, type: upTo(18, 11) })),
  blasts: v.array(v.object({ ...point, ticksLeft: count })),
});

export const CommandSchema = v.object({
  move: v.picklist([-1, 0, 1]),
  to: v.nullable(v.pipe(v.number(), v.integer())),
  launch: v.boolean(),
});

/** Drops any field that format 1 did not have, and gives the combo its old name. */
export function asVersion1(state: { combo: number }): unknown {
  return v.safeParse(StateSchema, { ...state, run: state.combo }).output;
}
