export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** A duration as whole ticks. */
export function seconds(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}
