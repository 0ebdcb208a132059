import type { WorldPalette } from '../place';

export const UNDERTOW_PALETTE: WorldPalette = {
  sky: [
    [0.006, 0.03, 0.07],
    [0.01, 0.16, 0.22],
    [0.04, 0.08, 0.3],
  ],
  planet: {
    kind: 'ocean',
    sea: [0.01, 0.19, 0.29],
    land: [0.36, 0.55, 0.6],
    air: [0.15, 0.72, 0.8],
    radius: 0.36,
    place: [-0.7, 0.42],
  },
  rock: [0.62, 0.6, 0.66],
  livery: [1, 0.34, 0.16],
  accent: [0.05, 0.68, 0.66],
};
