import type { Dice } from '@/engine/sim/dice';
import type { Outcome } from '@/engine/sim/game';
import type { Point } from '@/engine/sim/vector';

export const PLATFORM_SIZES = ['small', 'normal', 'large'] as const;
export type PlatformSize = (typeof PLATFORM_SIZES)[number];

export const BRICK_KINDS = ['plain', 'tough', 'steel', 'explosive'] as const;
export type BrickKind = (typeof BRICK_KINDS)[number];

export const BONUS_TYPES = [11, 12, 13, 14, 15, 16, 17, 18] as const;
export type BonusType = (typeof BONUS_TYPES)[number];

export interface Platform {
  x: number;
  lastX: number;
  size: PlatformSize;
  glued: boolean;
  /** Balls caught since the glue was fresh. */
  catches: number;
}

export interface Ball extends Point {
  lastX: number;
  lastY: number;
  /** A stuck ball keeps the velocity that it will leave with, so the view can show its aim. */
  vx: number;
  vy: number;
  stuck: boolean;
  /** From the platform's centre, while stuck. */
  offset: number;
  /** Since it last met a breakable brick or the platform. */
  idleTicks: number;
}

export interface Brick extends Point {
  id: number;
  kind: BrickKind;
  /** Hits left. Steel keeps its one for ever. */
  hits: number;
  /** Red, orange, yellow, green, blue, purple. */
  colour: number;
}

export interface Bonus extends Point {
  id: number;
  lastY: number;
  type: BonusType;
}

/** An explosion on its way to the bricks around it. */
export interface Blast extends Point {
  ticksLeft: number;
}

export interface BreakerState {
  tick: number;
  outcome: Outcome;
  /** From 1. */
  level: number;
  /** The tick on which this level was laid. */
  levelTick: number;
  /** The one in play counts. */
  lives: number;
  score: number;
  /** Bricks broken since a ball last touched the platform. */
  run: number;
  /** Ticks of play since any brick was last hurt. */
  dryTicks: number;
  /** Every ball has this speed. */
  speed: number;
  nextId: number;
  dice: Dice;
  platform: Platform;
  balls: Ball[];
  bricks: Brick[];
  bonuses: Bonus[];
  blasts: Blast[];
}

export interface BreakerCommand {
  /** Keys and buttons. */
  move: -1 | 0 | 1;
  /** A whole x that the thumb drags the platform toward. It overrules `move`. */
  to: number | null;
  launch: boolean;
}

export const NO_COMMAND: Readonly<BreakerCommand> = { move: 0, to: null, launch: false };

export type BreakerEvent = Point &
  (
    | { type: 'bounce'; off: 'wall' | 'platform' | 'steel' }
    | { type: 'crack'; colour: number }
    | { type: 'break'; colour: number; kind: BrickKind; points: number; run: number }
    | { type: 'explosion' }
    | { type: 'bonus'; bonus: BonusType }
    | { type: 'launch' }
    | { type: 'lost' }
    | { type: 'life' }
    /** `level` has just been laid. Winning the last one is told by the outcome alone. */
    | { type: 'level'; level: number }
  );

/** One tick in progress. */
export interface TickContext {
  state: BreakerState;
  events: BreakerEvent[];
}

export function isBreakable(brick: Brick): boolean {
  return brick.kind !== 'steel';
}
