// Tower Defense as format 1 stored it. This file is frozen.

import * as v from 'valibot';
import { amount, count, DiceSchema, point, real, upTo } from '@/engine/cabinet/save/v1/common-schemas';

const radius = v.pipe(amount, v.maxValue(5000));
const LevelSchema = upTo(1000, 0);
const squareFields = { column: upTo(7, 0), row: upTo(11, 0) };
const movingPointFields = { ...point, lastX: real, lastY: real };
const TowerKindSchema = v.picklist(['laser', 'missile', 'frost', 'arc', 'flak', 'rail']);
const CreepKindSchema = v.picklist(['grunt', 'runner', 'brute', 'swarm', 'flyer', 'boss']);
const PrioritySchema = v.picklist(['first', 'last', 'strongest', 'nearest']);
const BranchSchema = v.picklist([0, 1]);
const towerVariantFields = { kind: TowerKindSchema, tier: v.picklist([1, 2, 3]), branch: v.nullable(BranchSchema) };

const TowerSchema = v.object({
  ...towerVariantFields,
  ...squareFields,
  id: count,
  priority: PrioritySchema,
  direction: real,
  reloadTicks: count,
  targetId: count,
  streak: count,
});

const CreepSchema = v.object({
  ...movingPointFields,
  radius,
  id: count,
  kind: CreepKindSchema,
  level: LevelSchema,
  hull: amount,
  maxHull: amount,
  armour: amount,
  goal: v.object(squareFields),
  lane: v.object(point),
  toGo: amount,
  returns: v.boolean(),
  slowedTicks: count,
  frozenTicks: count,
  brittleTicks: count,
  burningTicks: count,
});

const ShotSchema = v.object({
  ...movingPointFields,
  kind: v.picklist(['missile', 'flak', 'strike']),
  model: v.nullable(v.object(towerVariantFields)),
  targetId: count,
  aim: v.object(point),
});

const BlastSchema = v.object({
  ...point,
  radius,
  kind: v.picklist(['missile', 'flak', 'strike', 'frost']),
  model: v.nullable(v.object(towerVariantFields)),
  freezes: v.boolean(),
  lastRadius: amount,
  reach: amount,
  speed: amount,
  crossed: v.array(count),
});

export const StateSchema = v.object({
  tick: count,
  course: upTo(6),
  dice: DiceSchema,
  nextId: count,
  gold: count,
  lives: count,
  score: count,
  kills: count,
  wave: LevelSchema,
  cleared: LevelSchema,
  waveTicks: v.nullable(count),
  waiting: v.array(CreepKindSchema),
  releaseTicks: count,
  strikeTicks: count,
  towers: v.array(TowerSchema),
  creeps: v.array(CreepSchema),
  shots: v.array(ShotSchema),
  blasts: v.array(BlastSchema),
});

export const CommandSchema = v.object({
  order: v.nullable(
    v.variant('type', [
      v.object({ type: v.literal('build'), kind: TowerKindSchema, column: real, row: real }),
      v.object({ type: v.literal('upgrade'), id: count, branch: BranchSchema }),
      v.object({ type: v.literal('sell'), id: count }),
      v.object({ type: v.literal('priority'), id: count, priority: PrioritySchema }),
      v.object({ type: v.literal('strike'), ...point }),
      v.object({ type: v.literal('wave') }),
    ]),
  ),
});

/** Drops any field that format 1 did not have. */
export function asVersion1(state: unknown): unknown {
  return v.safeParse(StateSchema, state).output;
}
