import type { WorldPalette } from '../place';

export const CINDER_PALETTE: WorldPalette = {
  sky: [
    [0.085, 0.016, 0.012],
    [0.36, 0.08, 0.02],
    [0.2, 0.03, 0.08],
  ],
  planet: {
    kind: 'sun',
    sea: [0.17, 0.015, 0.008],
    land: [0.52, 0.15, 0.02],
    air: [0.9, 0.4, 0.1],
    radius: 0.66,
    place: [-0.35, 0.86],
  },
  rock: [0.5, 0.48, 0.5],
  livery: [1, 0.24, 0.44],
  accent: [0.1, 0.56, 0.72],
};
