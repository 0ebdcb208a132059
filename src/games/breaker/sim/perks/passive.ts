// What the perks change in the rules' own numbers.

import { seconds } from '@/engine/sim/ticks';
import { FIELD } from '../../content/dimensions';
import { PERKS } from '../../content/perks';
import type { Ball, BreakerState } from '../state';
import { amountOf, holds, holdsPair } from './state';

/** A falling ball is slowed, or thrown back, from this height. It is below every brick. */
export const GUARD_LINE = 400;
export const NET_LINE = 45;
const MAX_COMBO_MULTIPLIER = 8;

/** The nth brick of a combo scores n times its points, up to a limit. */
export function comboMultiplier(state: BreakerState): number {
  return Math.min(state.combo, amountOf(state, 'streak') || MAX_COMBO_MULTIPLIER);
}

export function speedFactor(state: BreakerState): number {
  return holds(state, 'wrecker') ? 1 + PERKS.wrecker.speedGain : 1;
}

export function bonusChanceFactor(state: BreakerState): number {
  return (1 + amountOf(state, 'magnet') / 100) * (holds(state, 'midas') ? PERKS.midas.bonusShare : 1);
}

/** The share of its speed that a ball travels at. */
export function paceOf(state: BreakerState, { y, vy }: Ball): number {
  return vy < 0 && y < GUARD_LINE ? 1 - amountOf(state, 'stasis') / 100 : 1;
}

/** Where the second platform is, if there is one. It is as wide as the first. */
export function mirrorX(state: BreakerState): number | undefined {
  return holds(state, 'mirror') ? FIELD.width - state.platform.x : undefined;
}

/** A streak at its height makes every ball hit harder. */
export function isWhiteHot(state: BreakerState): boolean {
  return holds(state, 'streak') && state.combo >= amountOf(state, 'streak');
}

export function isBoomerangReady(state: BreakerState): boolean {
  return holds(state, 'boomerang') && (state.perks.charges.boomerang ?? 0) >= seconds(amountOf(state, 'boomerang'));
}

/** Whether a ball that is lost leaves the combo standing. */
export function comboOutlivesBall(state: BreakerState): boolean {
  return !holds(state, 'streak') || holdsPair(state, 'dynasty');
}
