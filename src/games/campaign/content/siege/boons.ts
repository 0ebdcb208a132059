// What an expedition's lumens buy. No boon has a last rank.

export const BOON_NAMES = ['flame', 'glass', 'wick', 'ladder'] as const;
export type BoonName = (typeof BOON_NAMES)[number];

/** The most of anything that a save counts. */
export const MAX_COUNT = 1e15;

/** `price` is that of the first rank, and `gain` what each rank adds. */
const BOONS: Readonly<Record<BoonName, { price: number; gain: number }>> = {
  /** The guns' damage. */
  flame: { price: 40, gain: 0.06 },
  /** How much the ship can take. */
  glass: { price: 40, gain: 0.06 },
  /** The lumens that a leg yields. */
  wick: { price: 60, gain: 0.1 },
  /** The depth at which an expedition starts. */
  ladder: { price: 90, gain: 2 },
};

/** A multiplier, or for the ladder a depth. Each is 1 at rank 0. */
export const boonValue = (boon: BoonName, rank: number): number => 1 + BOONS[boon].gain * rank;

/** The price of the rank after `rank`. It outgrows any haul from one depth, so that more ranks take deeper legs. */
export function boonPrice(boon: BoonName, rank: number): number {
  return Math.min(MAX_COUNT, Math.round(BOONS[boon].price * (1 + rank * 0.6 + rank * rank * 0.1)));
}
