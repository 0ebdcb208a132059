// Which bonuses fall, and when.

import { pick, roll } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { BONUS_TYPES, BONUSES, type BonusType } from '../content/bonuses';
import { MAX_STRAGGLER_BRICKS } from './bounce-assist';
import { bonusChanceFactor } from './perks/passive';
import { isBreakable, type BreakerState } from './state';

/** A run breaks several times as many bricks as the classic levels do. */
const DROP_CHANCE = { usual: 0.18, run: 0.07 };
/** Without a limit, a chain of explosions would drop more bonuses than a player can tell apart. */
const MAX_FALLING_BONUSES = 3;
const DROP_POOL = BONUS_TYPES.flatMap((type) => Array.from({ length: BONUSES[type].dropWeight }, () => type));
const NEXT_LEVEL_BONUS = 17;
/** A level of a run or a design is never skipped by luck. */
const POOL_WITHOUT_SKIP = DROP_POOL.filter((type) => type !== NEXT_LEVEL_BONUS);
const STALL_TICKS = seconds(10);

export function dropBonus(state: BreakerState, { x, y }: Point, type: BonusType): void {
  state.bonuses.push({ id: state.nextId++, x, y, lastY: y, type });
}

export function maybeDropBonus(state: BreakerState, from: Point): void {
  const chance = DROP_CHANCE[state.run ? 'run' : 'usual'] * bonusChanceFactor(state);
  if (state.bonuses.length < MAX_FALLING_BONUSES && roll(state.dice) < chance)
    dropBonus(state, from, pick(state.dice, state.run || state.design ? POOL_WITHOUT_SKIP : DROP_POOL));
}

/** Drops a next-level bonus when the last few bricks go unhit for long, since hunting them is dull. A design is cleared only by breaking them all. */
export function dropNextLevelIfStalled(state: BreakerState): void {
  if (state.balls.some((ball) => !ball.stuck)) state.dryTicks++;
  if (state.design || state.dryTicks < STALL_TICKS) return;
  state.dryTicks = 0;
  const left = state.bricks.filter(isBreakable);
  if (!state.warden && left.length > 0 && left.length <= MAX_STRAGGLER_BRICKS)
    dropBonus(state, pick(state.dice, left), NEXT_LEVEL_BONUS);
}
