import type { Modifiers } from '../modifiers';

/** Cards of one build feed each other. */
export const BUILDS = ['guns', 'pulse', 'speed', 'armour', 'fortune', 'fleet', 'storm', 'ordnance'] as const;
export type Build = (typeof BUILDS)[number];

/** All that a card does at one rank: its modifiers, and the numbers that its effect and its text read. */
export type CardRank = Modifiers & { readonly [number: string]: unknown };

export interface Card<Name extends string = string> {
  sort: 'boon' | 'trade-off' | 'gamble' | 'evolution';
  build: Build;
  /** A boon that works by itself and is understood at a glance, and so may be in a run's first hand. */
  plain?: boolean;
  /** An evolution is dealt once `from` is at its top rank and `partner` is held. It takes the place of `from`. */
  evolves?: { from: Name; partner: Name };
  /** A rank takes the place of the one before. An evolution has one. */
  ranks: readonly [CardRank, ...CardRank[]];
}
