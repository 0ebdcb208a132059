import type { WorldPalette } from '../place';

export const UNDERTOW_PALETTE: WorldPalette = {
  sky: [
    [0.004, 0.02, 0.04],
    [0.01, 0.25, 0.27],
    [0.03, 0.11, 0.4],
  ],
  planet: {
    kind: 'ocean',
    sea: [0.01, 0.19, 0.29],
    land: [0.36, 0.55, 0.6],
    air: [0.15, 0.72, 0.8],
    radius: 0.52,
    place: [0.8, -0.84],
  },
  rock: [0.44, 0.52, 0.56],
  livery: [1, 0.34, 0.16],
  accent: [0.05, 0.68, 0.66],
};
