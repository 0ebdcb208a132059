import type { WorldPalette } from '../place';

export const ECLIPSE_PALETTE: WorldPalette = {
  sky: [
    [0.006, 0.005, 0.016],
    [0.08, 0.04, 0.19],
    [0.13, 0.045, 0.12],
  ],
  planet: {
    kind: 'eclipsed',
    sea: [0.07, 0.045, 0.16],
    land: [0.22, 0.1, 0.15],
    air: [1, 0.78, 0.48],
    radius: 0.3,
    place: [0.55, 0.62],
  },
  rock: [0.6, 0.56, 0.6],
  livery: [0.96, 0.16, 0.16],
  accent: [0.46, 0.36, 0.92],
};
