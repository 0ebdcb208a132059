// The colours of each world.

import { DEFAULT_PAINT_SCHEME, type PaintScheme } from '@/engine/render/paint-colours';
import type { SkyPalette } from '@/engine/render/scene-theme';
import { worldAt, type WorldKey } from '../content/worlds';

export type WorldPalette = SkyPalette & PaintScheme;

export const WORLD_PALETTES = {
  anchorage: {
    sky: [
      [0.012, 0.018, 0.05],
      [0.27, 0.08, 0.42],
      [0.02, 0.24, 0.38],
    ],
    planet: {
      kind: 'living',
      sea: [0.03, 0.15, 0.4],
      land: [0.1, 0.33, 0.36],
      air: [0.25, 0.58, 1],
      radius: 0.58,
      place: [0.92, -0.86],
    },
    ...DEFAULT_PAINT_SCHEME,
  },
  undertow: {
    sky: [
      [0.004, 0.02, 0.04],
      [0.01, 0.25, 0.27],
      [0.03, 0.11, 0.4],
    ],
    planet: {
      kind: 'ocean',
      sea: [0.01, 0.19, 0.29],
      land: [0.36, 0.55, 0.6],
      air: [0.15, 0.72, 0.8],
      radius: 0.52,
      place: [0.8, -0.84],
    },
    rock: [0.44, 0.52, 0.56],
    livery: [1, 0.34, 0.16],
    accent: [0.05, 0.68, 0.66],
  },
  dustfall: {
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
  },
  stormglass: {
    sky: [
      [0.018, 0.01, 0.045],
      [0.21, 0.06, 0.36],
      [0.04, 0.1, 0.28],
    ],
    planet: {
      kind: 'stormy',
      sea: [0.1, 0.04, 0.27],
      land: [0.38, 0.22, 0.6],
      air: [0.56, 0.4, 1],
      radius: 0.54,
      place: [0.95, -0.88],
    },
    rock: [0.5, 0.47, 0.62],
    livery: [1, 0.44, 0.08],
    accent: [0.52, 0.38, 1],
  },
  obsidian: {
    sky: [
      [0.008, 0.014, 0.024],
      [0.2, 0.17, 0.42],
      [0.02, 0.33, 0.24],
    ],
    planet: {
      kind: 'glass',
      sea: [0.025, 0.028, 0.05],
      land: [0.1, 0.34, 0.25],
      air: [0.36, 0.44, 0.62],
      radius: 0.46,
      place: [-0.78, -0.82],
    },
    rock: [0.45, 0.45, 0.55],
    livery: [1, 0.26, 0.08],
    accent: [0.24, 0.36, 0.82],
  },
  rime: {
    sky: [
      [0.008, 0.02, 0.045],
      [0.13, 0.22, 0.48],
      [0.1, 0.29, 0.33],
    ],
    planet: {
      kind: 'ice',
      sea: [0.05, 0.17, 0.34],
      land: [0.27, 0.38, 0.54],
      air: [0.4, 0.7, 0.95],
      radius: 0.42,
      place: [0.76, -0.84],
    },
    rock: [0.5, 0.55, 0.64],
    livery: [0.94, 0.15, 0.3],
    accent: [0.3, 0.62, 0.95],
  },
  cinder: {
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
  },
  eclipse: {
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
      place: [0.82, -0.84],
    },
    rock: [0.47, 0.44, 0.53],
    livery: [0.96, 0.16, 0.16],
    accent: [0.46, 0.36, 0.92],
  },
} satisfies Record<WorldKey, WorldPalette>;

export function paletteOf(world: number): WorldPalette {
  return WORLD_PALETTES[worldAt(world).key];
}
