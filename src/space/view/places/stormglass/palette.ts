import type { WorldPalette } from '../place';

export const STORMGLASS_PALETTE: WorldPalette = {
  sky: [
    [0.04, 0.036, 0.1],
    [0.13, 0.06, 0.26],
    [0.04, 0.1, 0.28],
  ],
  planet: {
    kind: 'stormy',
    sea: [0.1, 0.04, 0.27],
    land: [0.38, 0.22, 0.6],
    air: [0.56, 0.4, 1],
    radius: 0.4,
    place: [0.9, 0.12],
  },
  rock: [0.5, 0.47, 0.62],
  livery: [1, 0.44, 0.08],
  accent: [0.52, 0.38, 1],
};
