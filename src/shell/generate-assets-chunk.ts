// Bakes the assets that every game shares. It is a chunk of its own, so that it runs while Babylon downloads.

import { drawingsFor } from '@assets/sprites/3d';
import { bakeAssets } from '@/engine/render/generate-assets';

export const BAKED_ASSETS = bakeAssets(drawingsFor());
