// Star Attackers. The origin is the field's bottom left, and y is up.

import type { Dice } from '@/engine/sim/dice';
import type { Point } from '@/engine/sim/vector';

export const FIELD = { width: 224, height: 288 };
/** An enemy's size, and the player's. */
export const SHIP_SIZE = { width: 16, height: 12 };
export const ROWS = 4;
export const COLUMNS = 8;
export const PLAYER_Y = 18;

export interface Pace {
  name: string;
  text: string;
  /** Ticks from one step to the next. */
  stepTicks(alive: number): number;
  /** All in units: a step, a drop, and a tick's move of the player, of its shot and of theirs in a batch. */
  stepDistance: number;
  dropDistance: number;
  playerSpeed: number;
  shotSpeed: number;
  enemyShotSpeed(batch: number): number;
}

/** A game's course is its place here, from 1. */
export const PACES: readonly [Pace, Pace] = [
  {
    name: 'Quickening',
    text: 'They speed up as they die',
    stepTicks: (alive) => alive,
    stepDistance: 3,
    dropDistance: 9,
    playerSpeed: 2,
    shotSpeed: 6,
    enemyShotSpeed: (batch) => Math.min(4, 1.8 + batch * 0.2),
  },
  {
    name: 'Original',
    text: 'They slow down as they die',
    stepTicks: (alive) => Math.max(1, ROWS * COLUMNS - alive),
    stepDistance: 1,
    dropDistance: 1,
    playerSpeed: 1,
    shotSpeed: 1,
    enemyShotSpeed: () => 1,
  },
];

/** Its row, from the top, is its kind. */
export interface Enemy {
  row: number;
  column: number;
}

/** The enemies move as one. Its place is that of row 0, column 0, whether or not that one lives. */
export interface Formation extends Point {
  direction: 1 | -1;
  frame: 0 | 1;
  /** Since the last step. */
  ticks: number;
}

export interface Shot extends Point {
  lastY: number;
}

export interface AttackersState {
  tick: number;
  dice: Dice;
  course: number;
  /** From 1. */
  batch: number;
  score: number;
  /** The ship in play counts as one. */
  lives: number;
  /** `downTicks` is how long until a new ship comes. */
  player: { x: number; lastX: number; downTicks: number };
  formation: Formation;
  enemies: Enemy[];
  shot: Shot | null;
  enemyShot: Shot | null;
  enemyReloadTicks: number;
}

export interface AttackersCommand {
  move: -1 | 0 | 1;
  /** A whole x that a thumb is dragging the ship to. It goes no faster for that. */
  to: number | null;
  shoot: boolean;
}

export type AttackersEvent = Point &
  ({ type: 'kill'; row: number } | { type: 'shoot' | 'enemyShot' | 'march' | 'death' | 'batch' | 'over' });

export function paceOf({ course }: Pick<AttackersState, 'course'>): Pace {
  const pace = PACES[course - 1];
  if (!pace) throw new Error(`There is no pace ${course}: they run from 1 to ${PACES.length}.`);
  return pace;
}
