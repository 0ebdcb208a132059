// The shape of a stored game of Tower Defense, and of a recorded command.

import * as v from 'valibot';
import { MAPS } from '../cabinets/towers/rules/maps';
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
} from '../cabinets/towers/rules/state';
import { amount, circle, count, DICE, point, real, upTo } from './figures';

/** Hull is worked out level by level, so a figure beyond any real game's would stall it. */
const level = upTo(1000, 0);
const square = { column: upTo(COLUMNS - 1, 0), row: upTo(ROWS - 1, 0) };
const mover = { ...point, lastX: real, lastY: real };
const towerKind = v.picklist(TOWER_KINDS);
const creepKind = v.picklist(CREEP_KINDS);
const priority = v.picklist(PRIORITIES);
const branch = v.picklist(BRANCHES);
const model = { kind: towerKind, tier: v.picklist(TIERS), branch: v.nullable(branch) };

const tower = v.object({
  ...model,
  ...square,
  id: count,
  priority,
  direction: real,
  reloadTicks: count,
  targetId: count,
  streak: count,
});

const creep = v.object({
  ...mover,
  ...circle,
  id: count,
  kind: creepKind,
  level,
  hull: amount,
  maxHull: amount,
  armour: amount,
  goal: v.object(square),
  lane: v.object(point),
  toGo: amount,
  returns: v.boolean(),
  slowedTicks: count,
  frozenTicks: count,
  brittleTicks: count,
  burningTicks: count,
});

const shot = v.object({
  ...mover,
  kind: v.picklist(SHOT_KINDS),
  model: v.nullable(v.object(model)),
  targetId: count,
  aim: v.object(point),
});

const blast = v.object({
  ...circle,
  kind: v.picklist([...SHOT_KINDS, 'frost']),
  model: v.nullable(v.object(model)),
  freezes: v.boolean(),
  lastRadius: amount,
  reach: amount,
  speed: amount,
  crossed: v.array(count),
});

export const TOWERS_STATE: v.GenericSchema<unknown, TowersState> = v.object({
  tick: count,
  course: upTo(MAPS.length),
  dice: DICE,
  nextId: count,
  gold: count,
  lives: count,
  score: count,
  kills: count,
  wave: level,
  cleared: level,
  waveTicks: v.nullable(count),
  waiting: v.array(creepKind),
  releaseTicks: count,
  strikeTicks: count,
  towers: v.array(tower),
  creeps: v.array(creep),
  shots: v.array(shot),
  blasts: v.array(blast),
});

/** A place off the field is a command like any other: the rules refuse it. */
export const TOWERS_COMMAND: v.GenericSchema<unknown, TowersCommand> = v.object({
  order: v.nullable(
    v.variant('type', [
      v.object({ type: v.literal('build'), kind: towerKind, column: real, row: real }),
      v.object({ type: v.literal('upgrade'), id: count, branch }),
      v.object({ type: v.literal('sell'), id: count }),
      v.object({ type: v.literal('priority'), id: count, priority }),
      v.object({ type: v.literal('strike'), ...point }),
      v.object({ type: v.literal('wave') }),
    ]),
  ),
});
