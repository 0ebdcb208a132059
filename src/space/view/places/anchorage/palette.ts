import { DEFAULT_PAINT_SCHEME } from '@/engine/render/paint-colours';
import type { WorldPalette } from '../place';

export const ANCHORAGE_PALETTE: WorldPalette = {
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
};
