// When a ruleset deals a hand, and what is in it.

/**
 * What one place of a hand is for: any card, one of the build last taken, the next rank of one that is held, or the
 * missing half of a pair. A place that nothing fits takes any card.
 */
export type DealRule = 'any' | 'sameBuild' | 'nextRank' | 'pair';

/** The bar that salvage fills, and what a run that has one may do with a hand besides taking a card. */
export interface BarRules {
  firstSalvage: number;
  /** After the first, the bar takes `salvage`, and `growth` more for each hand dealt, which reins in a rich build. */
  salvage: number;
  growth: number;
  rerolls: number;
  banishes: number;
  /** A skipped hand pays this share of a bar. */
  skipShare: number;
  /** A flagship spills this share of a bar each time that its core is opened, so that hands keep coming in a duel. */
  coreShare: number;
}

/** How soon a hand starts to help a build along, and so how soon evolutions come. */
export interface HandPacing {
  /** The places for a next rank and for a pair take any card until this many different cards are held. */
  fromCards: number;
  /** The place for a pair is used in every hand for a card that would evolve and has this rank. */
  pairFromRank: number;
  /** For other pairs it is used in one hand of this many. */
  pairEveryHands: number;
}

export interface HandRules {
  /** A hand follows each assault and each flagship, unless there is a bar. */
  bar: BarRules | null;
  deal: readonly DealRule[];
  /** Null where no place is for a rank or a pair. */
  pacing: HandPacing | null;
  /** The highest rank of any card. */
  ranks: number;
  maxEvolutions: number;
}
