import { DEFAULT_PAINT_SCHEME } from '@/engine/render/paint-colours';
import type { WorldPalette } from '../place';

export const ANCHORAGE_PALETTE: WorldPalette = {
  sky: [
    [0.008, 0.016, 0.05],
    [0.17, 0.08, 0.36],
    [0.02, 0.2, 0.36],
  ],
  planet: {
    kind: 'living',
    sea: [0.04, 0.25, 0.58],
    land: [0.2, 0.4, 0.36],
    air: [0.25, 0.6, 1],
    radius: 0.7,
    place: [0.86, 0.4],
  },
  ...DEFAULT_PAINT_SCHEME,
  rock: [0.56, 0.52, 0.49],
};
