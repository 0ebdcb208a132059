/** A share from 0 to 1 that looks random, and is the same for the same seed, so that a painter needs no state. */
export function scatter(seed: number): number {
  const noise = Math.sin(seed * 12.9898) * 43_758.5453;
  return noise - Math.floor(noise);
}
