import type { WorldPalette } from '../place';

export const ECLIPSE_PALETTE: WorldPalette = {
  sky: [
    [0.006, 0.005, 0.016],
    [0.16, 0.06, 0.32],
    [0.22, 0.1, 0.12],
  ],
  planet: {
    kind: 'eclipsed',
    sea: [0.07, 0.045, 0.16],
    land: [0.3, 0.115, 0.14],
    air: [1, 0.78, 0.48],
    radius: 0.44,
    place: [0.75, 0.4],
  },
  rock: [0.6, 0.56, 0.6],
  livery: [0.96, 0.16, 0.16],
  accent: [0.46, 0.36, 0.92],
};
