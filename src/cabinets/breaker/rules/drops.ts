// Which bonuses fall, and when.

import { pick, roll } from '../../../core/dice';
import { seconds } from '../../../core/time';
import type { Point } from '../../../core/vector';
import { STRAGGLERS } from './guidance';
import { BONUS_TYPES, isBreakable, type BonusType, type BreakerState } from './state';

const DROP_CHANCE = 0.18;
/** A chain of explosions would otherwise rain more than anyone could tell apart. */
const MOST_FALLING = 3;
const WEIGHTS: Record<BonusType, number> = { 11: 11, 12: 10, 13: 17, 14: 32, 15: 12, 16: 13, 17: 1, 18: 4 };
const BAG = BONUS_TYPES.flatMap((type) => Array.from({ length: WEIGHTS[type] }, () => type));
const NEXT_LEVEL = 17;
const PATIENCE_TICKS = seconds(10);

function drop(state: BreakerState, { x, y }: Point, type: BonusType): void {
  state.bonuses.push({ id: state.nextId++, x, y, lastY: y, type });
}

export function maybeDrop(state: BreakerState, from: Point): void {
  if (state.bonuses.length < MOST_FALLING && roll(state.dice) < DROP_CHANCE) drop(state, from, pick(state.dice, BAG));
}

/** Hunting the last bricks is the dull part of the game, so one that holds out gives up the way on. */
export function relieveDrought(state: BreakerState): void {
  if (state.balls.some((ball) => !ball.stuck)) state.dryTicks++;
  if (state.dryTicks < PATIENCE_TICKS) return;
  state.dryTicks = 0;
  const left = state.bricks.filter(isBreakable);
  if (left.length > 0 && left.length <= STRAGGLERS) drop(state, pick(state.dice, left), NEXT_LEVEL);
}
