/** A share as a whole percentage: 0.08 is 8. */
export function percentOf(share: number): number {
  return Math.round(share * 100);
}

/** How far a multiplier is from 1, either way: both 1.2 and 0.8 are 20. */
export function percentChange(factor: number): number {
  return percentOf(Math.abs(factor - 1));
}
