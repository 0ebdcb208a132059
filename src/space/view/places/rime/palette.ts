import type { WorldPalette } from '../place';

export const RIME_PALETTE: WorldPalette = {
  sky: [
    [0.008, 0.02, 0.045],
    [0.08, 0.12, 0.34],
    [0.04, 0.18, 0.22],
  ],
  planet: {
    kind: 'ice',
    sea: [0.05, 0.17, 0.34],
    land: [0.27, 0.38, 0.54],
    air: [0.4, 0.7, 0.95],
    radius: 0.33,
    place: [-0.8, 0.12],
  },
  rock: [0.38, 0.37, 0.41],
  livery: [0.94, 0.15, 0.3],
  accent: [0.3, 0.62, 0.95],
};
