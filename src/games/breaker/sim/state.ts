import * as v from 'valibot';
import { cabinetFields } from '@/engine/cabinet/sim/base-state-schema';
import { coordinate, count, DiceSchema, dragFields, point, real, upTo } from '@/engine/save/common-schemas';
import { listOf, within } from '@/engine/save/limits';
import type { Dice } from '@/engine/sim/dice';
import { length } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { BONUS_TYPES, type BonusType } from '../content/bonuses';
import { LEVELS } from '../content/levels';
import { COURSES } from '../content/modes';
import { MAX_RANK, type PerkId } from '../content/perks';
import { RUN_LENGTH, RUN_LEVEL_IDS, STAGES } from '../content/run-levels';
import { WARDEN_PHASES } from '../content/warden';
import { DesignSchema } from './design';
import { PerkIdSchema, PerksSchema } from './perks/state';

export const PLATFORM_SIZES = ['small', 'normal', 'large'] as const;
/** Rounding lets a ball's own speed stray from the shared one by far less than this. */
const SPEED_TOLERANCE = 0.01;
export const OFFER_SIZE = 3;

const BallSchema = v.object({
  ...point,
  ...v.entriesFromList(['lastX', 'lastY'], real),
  /** Never zero, since the sweep divides by them. A stuck ball holds the velocity that it will leave with. */
  ...v.entriesFromList(['vx', 'vy'], v.pipe(real, v.notValue(0))),
  stuck: v.boolean(),
  /** The distance from the platform's centre, while stuck. */
  offset: real,
  /** Ticks since it last met a breakable brick or the platform. */
  idleTicks: count,
  /** Hits that it can still bore through. */
  drill: v.optional(count),
  /** Stasis has frozen it, and it shatters the next brick that it meets. */
  frozen: v.optional(v.boolean()),
});

const BrickSchema = v.object({
  ...point,
  id: count,
  kind: v.picklist(['plain', 'tough', 'steel', 'explosive', 'warden']),
  /** Hits left. Steel and the Warden's bricks always have 1. */
  hits: v.pipe(count, v.minValue(1)),
  /** Red, orange, yellow, green, blue or purple. */
  colour: upTo(5, 0),
  /** Each of these stops one blow of any strength. */
  shields: v.optional(count),
  /** While it burns, ticks until the fire takes its next hit. */
  burnTicks: v.optional(count),
});

const dice: v.GenericSchema<unknown, Dice> = DiceSchema;

const RunSchema = v.object({
  /** Apart from the game's own, so that a seed offers the same perks to all who have chosen alike, however they play. */
  dice,
  /** One for each stage. */
  levels: v.pipe(listOf(v.picklist(RUN_LEVEL_IDS), STAGES.length), v.length(STAGES.length)),
  /** No life has been lost in this level. */
  flawless: v.boolean(),
  /** After a level, ticks until the offer is shown. */
  restTicks: count,
  /** Between levels, each perk that can be chosen and the rank that it would then have. */
  offer: listOf(v.object({ perk: PerkIdSchema, rank: upTo(MAX_RANK) }), OFFER_SIZE),
});

const WardenSchema = v.object({
  phase: upTo(WARDEN_PHASES.length),
  /** What is left of this phase's hull. Zero once the Warden is destroyed. */
  hull: count,
  /** Along x. */
  heading: v.picklist([-1, 1]),
  /** Ticks since it last fired, and last mended a brick. */
  ...v.entriesFromList(['gunTicks', 'mendTicks', 'spareBricks'], count),
  /** The x on the platform's line that it is about to fire at. */
  aim: v.nullable(coordinate),
  bolts: listOf(v.object({ ...point, dx: within(1.01), dy: within(1.01) }), 100),
});

export const BreakerStateSchema = v.pipe(
  v.object({
    ...cabinetFields,
    nextId: count,
    outcome: v.picklist(['playing', 'won', 'lost']),
    /** A design counts as the classic course. */
    course: v.picklist(Object.values(COURSES)),
    level: upTo(LEVELS.length),
    /** The tick on which this level began. */
    levelTick: count,
    /** Includes the life in play. */
    lives: count,
    /** The combo: bricks broken since a ball last touched the platform. */
    combo: count,
    /** What is left of the level's par time, which pays when the level is cleared. The classic levels have none. */
    parTicks: count,
    /** Ticks of play since any brick was last hit. */
    dryTicks: count,
    /** The speed of every ball. The limit is far beyond play: a faster ball would take too long to sweep. */
    speed: v.pipe(real, v.minValue(1), v.maxValue(10_000)),
    /** `catches` counts the balls caught since the last glue bonus. */
    platform: v.object({ x: real, lastX: real, size: v.picklist(PLATFORM_SIZES), glued: v.boolean(), catches: count }),
    balls: listOf(BallSchema, 300),
    bricks: listOf(BrickSchema, 1000),
    bonuses: listOf(v.object({ ...point, id: count, lastY: real, type: v.picklist(BONUS_TYPES) }), 1000),
    /** Explosions that have yet to reach the bricks around them. */
    blasts: listOf(v.object({ ...point, ticksLeft: count }), 1000),
    perks: PerksSchema,
    run: v.nullable(RunSchema),
    warden: v.nullable(WardenSchema),
    design: v.nullable(DesignSchema),
  }),
  v.check(({ run, level }) => !run || level <= RUN_LENGTH, 'A run has no such level.'),
  v.check(({ run, level }) => !run?.offer.length || level < RUN_LENGTH, 'Nothing follows a run’s last level.'),
  v.check(
    ({ balls, speed }) => balls.every(({ vx, vy }) => Math.abs(length(vx, vy) - speed) < SPEED_TOLERANCE),
    'A ball is not at the speed of the game.',
  ),
);

/** `to` is the x that a finger drags the platform toward. It overrules `move`. `order` chooses a perk on offer. */
export const BreakerCommandSchema = v.object({ ...dragFields, launch: v.boolean(), order: v.optional(PerkIdSchema) });

export type BreakerState = v.InferOutput<typeof BreakerStateSchema>;
export type BreakerCommand = v.InferOutput<typeof BreakerCommandSchema>;
export type Platform = BreakerState['platform'];
export type Run = v.InferOutput<typeof RunSchema>;
export type Warden = v.InferOutput<typeof WardenSchema>;
export type Ball = v.InferOutput<typeof BallSchema>;
export type Brick = v.InferOutput<typeof BrickSchema>;

export const NO_COMMAND: Readonly<BreakerCommand> = { move: 0, to: null, launch: false };

/** `struck` is the platform hit by its bolt, and `mend` a brick put back. */
export type WardenDeed = 'hurt' | 'aim' | 'fire' | 'struck' | 'mend' | 'phase' | 'destroyed';

export type BreakerEvent = Point &
  (
    | { type: 'bounce'; off: 'wall' | 'platform' | 'steel' }
    | { type: 'crack'; colour: number }
    | { type: 'break'; colour: number; kind: Brick['kind']; points: number; combo: number }
    | { type: 'bonus'; bonus: BonusType }
    /** `lost` is a ball that left the field, and `life` a life that was lost. */
    | { type: 'explosion' | 'launch' | 'lost' | 'life' }
    /** `glance` is a shot that stops on steel, `shield` a blow that a shield takes, and `overtime` the end of par. */
    | { type: 'glance' | 'shield' | 'overtime' }
    /** A perk has acted here. Whatever leapt here came `from` there. */
    | { type: 'perk'; perk: PerkId; from?: Point }
    | { type: 'coin'; points: number; life: boolean }
    /** A run's level or a design is cleared, and what its par time paid. */
    | { type: 'cleared'; points: number }
    | { type: 'chosen'; perk: PerkId }
    | { type: 'warden'; deed: WardenDeed; from?: Point }
    /** A new level has begun. Winning the last one changes only the outcome. */
    | { type: 'level'; level: number }
  );

export interface TickContext {
  state: BreakerState;
  events: BreakerEvent[];
}

export function isBreakable(brick: Brick): boolean {
  return brick.kind !== 'steel';
}

/** Whether a brick breaks by itself, as steel and the Warden's do not. */
export function isLoose(brick: Brick): boolean {
  return isBreakable(brick) && brick.kind !== 'warden';
}

export function isColoured({ kind }: Brick): boolean {
  return kind === 'plain' || kind === 'tough';
}

/** Whether the game waits for the player to choose a perk. */
export function isChoosing({ run }: BreakerState): boolean {
  return run !== null && run.offer.length > 0 && run.restTicks === 0;
}

export function announce({ events }: TickContext, perk: PerkId, { x, y }: Point): void {
  events.push({ type: 'perk', perk, x, y });
}
