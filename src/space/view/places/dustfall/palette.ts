import type { WorldPalette } from '../place';

export const DUSTFALL_PALETTE: WorldPalette = {
  sky: [
    [0.016, 0.018, 0.036],
    [0.4, 0.19, 0.05],
    [0.04, 0.15, 0.27],
  ],
  planet: {
    kind: 'ringed',
    sea: [0.2, 0.07, 0.11],
    land: [0.5, 0.3, 0.22],
    air: [0.85, 0.56, 0.28],
    radius: 0.29,
    place: [0.62, -0.68],
  },
  rock: [0.7, 0.53, 0.36],
  livery: [0.95, 0.14, 0.26],
  accent: [0.2, 0.52, 0.72],
};
