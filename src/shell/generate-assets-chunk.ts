// Bakes the assets that every game shares. It is a chunk of its own, so that it runs while Babylon downloads.

import { drawingsFor } from '@assets/sprites/3d';
import { bakeAssets, type BakedAssets } from '@/engine/render/generate-assets';

/** A function, not a constant: the meshes take 6 MB, which must be freed once the renderer has uploaded them. */
export function generateSharedAssets(): BakedAssets {
  return bakeAssets(drawingsFor());
}
