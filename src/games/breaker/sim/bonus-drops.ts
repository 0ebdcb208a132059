// Which bonuses fall, and when.

import { pick, roll } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { MAX_STRAGGLER_BRICKS } from './bounce-assist';
import { BONUS_TYPES, isBreakable, type BonusType, type BreakerState } from './state';

const DROP_CHANCE = 0.18;
/** A chain of explosions would otherwise rain more than anyone could tell apart. */
const MAX_FALLING_BONUSES = 3;
const DROP_WEIGHTS: Record<BonusType, number> = { 11: 11, 12: 10, 13: 17, 14: 32, 15: 12, 16: 13, 17: 1, 18: 4 };
const DROP_POOL = BONUS_TYPES.flatMap((type) => Array.from({ length: DROP_WEIGHTS[type] }, () => type));
const NEXT_LEVEL_BONUS = 17;
const STALL_TICKS = seconds(10);

function dropBonus(state: BreakerState, { x, y }: Point, type: BonusType): void {
  state.bonuses.push({ id: state.nextId++, x, y, lastY: y, type });
}

export function maybeDropBonus(state: BreakerState, from: Point): void {
  if (state.bonuses.length < MAX_FALLING_BONUSES && roll(state.dice) < DROP_CHANCE)
    dropBonus(state, from, pick(state.dice, DROP_POOL));
}

/** Hunting the last bricks is the dull part of the game, so one that holds out gives up the way on. */
export function dropNextLevelIfStalled(state: BreakerState): void {
  if (state.balls.some((ball) => !ball.stuck)) state.dryTicks++;
  if (state.dryTicks < STALL_TICKS) return;
  state.dryTicks = 0;
  const left = state.bricks.filter(isBreakable);
  if (left.length > 0 && left.length <= MAX_STRAGGLER_BRICKS)
    dropBonus(state, pick(state.dice, left), NEXT_LEVEL_BONUS);
}
