// The three difficulties. None changes any pay or price, so there is nothing to gain by switching between them.

import type { Level } from '@/engine/sim/game';

/** Each figure is a multiple of the same thing on Normal. */
export interface Difficulty {
  /** The damage that the player's ship takes, from raiders and hazards alike. */
  harm: number;
  /** Raiders' hulls and shields. */
  toughness: number;
  /** Jobs' clocks and allowances. */
  leeway: number;
}

export const DIFFICULTIES: Readonly<Record<Level, Difficulty>> = {
  chill: { harm: 0.55, toughness: 0.8, leeway: 1.35 },
  normal: { harm: 1, toughness: 1, leeway: 1 },
  overload: { harm: 1.35, toughness: 1.25, leeway: 0.9 },
};
