import type { WorldPalette } from '../place';

export const OBSIDIAN_PALETTE: WorldPalette = {
  sky: [
    [0.016, 0.045, 0.058],
    [0.08, 0.1, 0.22],
    [0.02, 0.2, 0.18],
  ],
  planet: {
    kind: 'glass',
    sea: [0.04, 0.05, 0.09],
    land: [0.1, 0.34, 0.25],
    air: [0.36, 0.44, 0.62],
    radius: 0.46,
    place: [-0.3, 0.52],
  },
  rock: [0.45, 0.45, 0.55],
  livery: [1, 0.26, 0.08],
  accent: [0.24, 0.36, 0.82],
};
