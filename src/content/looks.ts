// The colours of each world.

/** Red, green and blue, each from 0 to 1. */
export type Colour = readonly [number, number, number];

export interface Look {
  /** Empty space, and the two clouds of its nebula. */
  sky: readonly [Colour, Colour, Colour];
  planet: { sea: Colour; land: Colour; air: Colour };
  rock: Colour;
  /** The raiders' paint. */
  livery: Colour;
  /** The trim of its station and its traffic. */
  accent: Colour;
}

export const LOOKS = {
  anchorage: {
    sky: [
      [0.012, 0.018, 0.05],
      [0.27, 0.08, 0.42],
      [0.02, 0.24, 0.38],
    ],
    planet: { sea: [0.03, 0.15, 0.4], land: [0.1, 0.33, 0.36], air: [0.25, 0.58, 1] },
    rock: [0.58, 0.5, 0.47],
    livery: [0.93, 0.22, 0.15],
    accent: [0.12, 0.55, 0.95],
  },
} satisfies Record<string, Look>;
