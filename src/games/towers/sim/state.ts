import * as v from 'valibot';
import { cabinetFields } from '@/engine/cabinet/sim/base-state-schema';
import { amount, circle, count, point, real, upTo } from '@/engine/save/common-schemas';
import { listOf, PAST_LIMIT } from '@/engine/save/limits';
import type { Point } from '@/engine/sim/vector';
import { COURSE_COUNT } from '../content/tour';
import { CREEP_KINDS, TOWER_KINDS, type CreepKind, type TowerKind } from '../content/units';
import { PlayableDesignSchema } from './design-faults';
import { COLUMNS, ROWS, SQUARES } from './grid';

export const PRIORITIES = ['first', 'last', 'strongest', 'nearest'] as const;
export const BRANCHES = [0, 1] as const;
const SHOT_KINDS = ['missile', 'flak', 'strike'] as const;

/** Hull is computed in a loop over the level, so a number far beyond any real game's would stall it. */
const waveNumber = upTo(1000, 0);
/** It grows exponentially, past what `amount` allows. */
const hull = v.pipe(v.number(), v.finite(), v.minValue(0));
/** Each blast and each tower looks at every creep on every tick. */
const MAX_CREEP_CHECKS = 300_000;
const squareFields = { column: upTo(COLUMNS - 1, 0), row: upTo(ROWS - 1, 0) };
const lastPosition = { lastX: real, lastY: real };
const variantFields = {
  kind: v.picklist(TOWER_KINDS),
  tier: v.picklist([1, 2, 3]),
  branch: v.nullable(v.picklist(BRANCHES)),
};
/** The tower that fired a shot or a blast. Null for the player's strike. */
const model = v.nullable(v.object(variantFields));

const TowerSchema = v.object({
  ...variantFields,
  ...squareFields,
  ...v.entriesFromList(['id', 'reloadTicks', 'targetId'], count),
  priority: v.picklist(PRIORITIES),
  /** The direction of its last shot, in radians from +x. */
  direction: real,
  /** Shots in a row at its target. For frost, pulses so far. */
  streak: count,
});

const CreepSchema = v.object({
  ...circle,
  ...lastPosition,
  ...v.entriesFromList(['id', 'slowedTicks', 'frozenTicks', 'brittleTicks', 'burningTicks'], count),
  ...v.entriesFromList(['hull', 'maxHull'], hull),
  armour: amount,
  kind: v.picklist(CREEP_KINDS),
  /** The wave that brought it, which sets its hull, armour and gold. */
  level: waveNumber,
  /** The square that it is moving to. */
  goal: v.object(squareFields),
  /** Its offset from the middle of each square, so that a crowd is not a single file. */
  lane: v.object(point),
  /** The distance left to the exit. */
  toGo: amount,
  /** Whether it starts again from the entrance after getting through. */
  returns: v.boolean(),
});

const ShotSchema = v.object({
  ...point,
  ...lastPosition,
  kind: v.picklist(SHOT_KINDS),
  model,
  targetId: count,
  /** Where it will burst: its target's last known position. */
  aim: v.object(point),
});

/** A blast is a `Wavefront`. */
const BlastSchema = v.object({
  ...circle,
  ...v.entriesFromList(['lastRadius', 'reach', 'speed'], amount),
  crossed: listOf(count, 2000),
  kind: v.picklist([...SHOT_KINDS, 'frost']),
  model,
  freezes: v.boolean(),
});

export const WithheldSchema = listOf(v.picklist(TOWER_KINDS), TOWER_KINDS.length - 1);

const FieldsSchema = v.object({
  ...cabinetFields,
  ...v.entriesFromList(['nextId', 'gold', 'lives', 'kills'], count),
  course: upTo(COURSE_COUNT),
  /** A player's map, which is played in place of the course. */
  design: v.nullable(PlayableDesignSchema),
  /** The towers that cannot be built in this game. */
  withheld: WithheldSchema,
  /** The clock of the world's law, which starts with the first wave. */
  lawTicks: count,
  /** How many waves have started. */
  wave: waveNumber,
  /** Every wave up to this one is gone from the field. */
  cleared: waveNumber,
  /** Ticks until the next wave. Null until the first is called. */
  waveTicks: v.nullable(count),
  /** The creeps of this wave that have yet to come in, and the ticks until the next of them does. */
  waiting: listOf(v.picklist(CREEP_KINDS), 5000),
  releaseTicks: count,
  /** Ticks until the strike is ready. */
  strikeTicks: count,
  /** These three arrays are replaced whenever one gains or loses a member, because they are the key of the pathfinding cache. */
  towers: listOf(TowerSchema, 1000),
  /** What sold towers have left. Each stands while there is a walker whose id is below its `firstLaterId`. */
  frames: listOf(v.object({ ...squareFields, firstLaterId: count }), SQUARES.length),
  /** The sandstone that still stands. */
  walls: listOf(v.object({ ...squareFields, hull: amount }), SQUARES.length),
  /** Reloads that sold towers left unfinished. The next tower built of that kind takes one over, or rebuilding would skip it. */
  unfinishedReloads: listOf(v.object({ kind: v.picklist(TOWER_KINDS), readyTick: count }), 1000),
  creeps: listOf(CreepSchema, 2000),
  shots: listOf(ShotSchema, 1000),
  blasts: listOf(BlastSchema, 500),
});

export const TowersStateSchema = v.pipe(
  FieldsSchema,
  v.check(
    ({ towers, blasts, creeps }) => (towers.length + blasts.length) * creeps.length <= MAX_CREEP_CHECKS,
    PAST_LIMIT,
  ),
);

/** An order may name a place off the field. The rules refuse it. */
const OrderSchema = v.variant('type', [
  v.object({ type: v.literal('build'), kind: v.picklist(TOWER_KINDS), column: real, row: real }),
  // The branch matters only for the last tier.
  v.object({ type: v.literal('upgrade'), id: count, branch: v.picklist(BRANCHES) }),
  v.object({ type: v.literal('sell'), id: count }),
  v.object({ type: v.literal('priority'), id: count, priority: v.picklist(PRIORITIES) }),
  v.object({ type: v.literal('strike'), ...point }),
  v.object({ type: v.literal('wave') }),
]);

export const TowersCommandSchema = v.object({ order: v.nullable(OrderSchema) });

export type TowersState = v.InferOutput<typeof TowersStateSchema>;
export type TowersCommand = v.InferOutput<typeof TowersCommandSchema>;
export type Order = v.InferOutput<typeof OrderSchema>;
export type Tower = v.InferOutput<typeof TowerSchema>;
export type Creep = v.InferOutput<typeof CreepSchema>;
export type Shot = v.InferOutput<typeof ShotSchema>;
export type Blast = v.InferOutput<typeof BlastSchema>;
export type Priority = Tower['priority'];
export type Branch = (typeof BRANCHES)[number];

type BuildRefusal = 'withheld' | 'unbuildable' | 'occupied' | 'closesRoute' | 'creepInTheWay' | 'trapsCreep';
type StrikeRefusal = 'noWaveYet' | 'reloading' | 'offField';
type WaveRefusal = 'waveComing' | 'lastWave';

export interface Refusal {
  reason: BuildRefusal | StrikeRefusal | WaveRefusal | 'fullyUpgraded' | 'towerGone' | 'needsGold' | 'gameOver';
  /** The seconds or the gold still needed, or the stars that open a tower. */
  amount?: number;
}

type EventAtPoint =
  /** A ray runs from `from` to the point, and a shot is aimed at it. Each leap of an arc is an event of its own. */
  | { type: 'fire'; kind: TowerKind | 'strike'; from: Point }
  | { type: 'hit'; id: number }
  | { type: 'kill'; kind: CreepKind; gold: number }
  | { type: 'leak'; kind: CreepKind }
  | { type: 'blast'; kind: Blast['kind']; reach: number }
  | { type: 'built' | 'upgraded'; kind: TowerKind; id: number }
  | { type: 'sold'; kind: TowerKind; gold: number }
  | { type: 'frameLeft' | 'frameCleared' | 'crumbled' | 'crashed' }
  | { type: 'arced'; from: Point }
  /** A creep at `from` has fallen into the hole at the point. */
  | { type: 'swallowed'; kind: CreepKind; from: Point };

export type TowersEvent =
  | (EventAtPoint & Point)
  | { type: 'wave' | 'cleared'; number: number }
  | { type: 'flareWarning' | 'flare' }
  | { type: 'refused'; refusal: Refusal };

export interface TickContext {
  state: TowersState;
  events: TowersEvent[];
}
