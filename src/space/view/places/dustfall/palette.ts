import type { WorldPalette } from '../place';

export const DUSTFALL_PALETTE: WorldPalette = {
  sky: [
    [0.05, 0.032, 0.045],
    [0.22, 0.1, 0.04],
    [0.03, 0.08, 0.17],
  ],
  planet: {
    kind: 'ringed',
    sea: [0.2, 0.07, 0.11],
    land: [0.5, 0.3, 0.22],
    air: [0.85, 0.56, 0.28],
    radius: 0.29,
    place: [-0.35, 0.48],
  },
  rock: [0.76, 0.62, 0.52],
  livery: [0.95, 0.14, 0.26],
  accent: [0.2, 0.52, 0.72],
};
