import type { WorldPalette } from '../place';

export const CINDER_PALETTE: WorldPalette = {
  sky: [
    [0.03, 0.008, 0.01],
    [0.32, 0.06, 0.03],
    [0.2, 0.05, 0.2],
  ],
  planet: {
    kind: 'sun',
    sea: [0.15, 0.012, 0.008],
    land: [0.5, 0.13, 0.02],
    air: [1, 0.42, 0.1],
    radius: 0.5,
    place: [-1.05, -0.98],
  },
  rock: [0.5, 0.42, 0.41],
  livery: [1, 0.24, 0.44],
  accent: [0.1, 0.56, 0.72],
};
