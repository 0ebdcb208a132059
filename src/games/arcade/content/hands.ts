// When a ruleset deals a hand, and what is in it.

/**
 * What one place of a hand is for: any card, one of the build last taken, the next rank of one that is held, or the
 * missing half of a pair. A place that nothing fits takes any card.
 */
export type DealRule = 'any' | 'sameBuild' | 'nextRank' | 'pair';

/** The bar that salvage fills, and what a run that has one may do with a hand besides taking a card. */
export interface BarRules {
  firstSalvage: number;
  /** What fills the bar at each step. The last holds from there on. */
  salvageByStep: readonly number[];
  rerolls: number;
  banishes: number;
  /** A skipped hand pays this share of a bar. */
  skipShare: number;
}

export interface HandRules {
  /** A hand follows each assault and each flagship, unless there is a bar. */
  bar: BarRules | null;
  deal: readonly DealRule[];
  /** The highest rank of any card. */
  ranks: number;
  maxEvolutions: number;
}
