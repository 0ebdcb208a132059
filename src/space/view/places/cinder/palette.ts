import type { WorldPalette } from '../place';

export const CINDER_PALETTE: WorldPalette = {
  sky: [
    [0.085, 0.016, 0.012],
    [0.36, 0.08, 0.02],
    [0.2, 0.03, 0.08],
  ],
  starless: true,
  planet: {
    kind: 'sun',
    sea: [0.17, 0.015, 0.008],
    land: [0.42, 0.11, 0.02],
    air: [0.76, 0.33, 0.08],
    radius: 0.66,
    place: [-0.35, 0.86],
  },
  rock: [0.57, 0.56, 0.58],
  livery: [1, 0.24, 0.44],
  accent: [0.1, 0.56, 0.72],
};
