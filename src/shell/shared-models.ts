// Bakes the models that every game shares. It is a chunk of its own, which the first frame does not wait for.

import { drawingsFor } from '@assets/sprites/3d';
import { bakeModels, type BakedModel } from '@/engine/render/baked-models';
import { buildHullMeshes } from '@/engine/render/meshes/hull-mesh';

/** A function, not a constant: the meshes take 6 MB, which must be freed once the renderer has uploaded them. */
export function bakeSharedModels(): BakedModel[] {
  return bakeModels(buildHullMeshes(drawingsFor()));
}
