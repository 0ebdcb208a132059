import type { WorldPalette } from '../place';

export const DUSTFALL_PALETTE: WorldPalette = {
  sky: [
    [0.025, 0.026, 0.055],
    [0.28, 0.14, 0.07],
    [0.04, 0.13, 0.26],
  ],
  planet: {
    kind: 'ringed',
    sea: [0.2, 0.07, 0.11],
    land: [0.56, 0.4, 0.32],
    air: [0.85, 0.56, 0.28],
    radius: 0.29,
    place: [0.2, 0.38],
  },
  rock: [0.76, 0.62, 0.52],
  livery: [0.95, 0.14, 0.26],
  accent: [0.2, 0.52, 0.72],
};
