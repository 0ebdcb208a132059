// What each tier of quality draws.

export const TIER_NAMES = ['high', 'medium', 'low'] as const;
export type TierName = (typeof TIER_NAMES)[number];

export interface Tier {
  /** Bloom, bent light and the colour grade. */
  postProcessing: boolean;
  /** A second, wider bloom. */
  wideBloom: boolean;
  /** Panel lines, grain, mist and the light of blasts on far scenery, all of which are worked out for each pixel. */
  detail: boolean;
  hazeLayers: number;
  /** The share of the weather's motes that is drawn. */
  weather: number;
}

export const TIERS: Record<TierName, Tier> = {
  high: { postProcessing: true, wideBloom: true, detail: true, hazeLayers: 3, weather: 1 },
  medium: { postProcessing: true, wideBloom: false, detail: true, hazeLayers: 1, weather: 0.75 },
  low: { postProcessing: false, wideBloom: false, detail: false, hazeLayers: 0, weather: 0.5 },
};
