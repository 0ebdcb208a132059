// The shape of a stored game of Tower Defense, and of a recorded command.

import * as v from 'valibot';
import { MAPS } from '../content/maps';
import {
  BRANCHES,
  COLUMNS,
  CREEP_KINDS,
  PRIORITIES,
  ROWS,
  SHOT_KINDS,
  TIERS,
  TOWER_KINDS,
  type TowersCommand,
  type TowersState,
} from '../sim/state';
import { amount, circle, count, DiceSchema, point, real, upTo } from '@/engine/save/common-schemas';

/** Hull is worked out level by level, so a figure beyond any real game's would stall it. */
const LevelSchema = upTo(1000, 0);
const squareFields = { column: upTo(COLUMNS - 1, 0), row: upTo(ROWS - 1, 0) };
const movingPointFields = { ...point, lastX: real, lastY: real };
const TowerKindSchema = v.picklist(TOWER_KINDS);
const CreepKindSchema = v.picklist(CREEP_KINDS);
const PrioritySchema = v.picklist(PRIORITIES);
const BranchSchema = v.picklist(BRANCHES);
const towerVariantFields = { kind: TowerKindSchema, tier: v.picklist(TIERS), branch: v.nullable(BranchSchema) };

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
  ...circle,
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
  kind: v.picklist(SHOT_KINDS),
  model: v.nullable(v.object(towerVariantFields)),
  targetId: count,
  aim: v.object(point),
});

const BlastSchema = v.object({
  ...circle,
  kind: v.picklist([...SHOT_KINDS, 'frost']),
  model: v.nullable(v.object(towerVariantFields)),
  freezes: v.boolean(),
  lastRadius: amount,
  reach: amount,
  speed: amount,
  crossed: v.array(count),
});

export const TowersStateSchema: v.GenericSchema<unknown, TowersState> = v.object({
  tick: count,
  course: upTo(MAPS.length),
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

/** A place off the field is a command like any other: the rules refuse it. */
export const TowersCommandSchema: v.GenericSchema<unknown, TowersCommand> = v.object({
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
