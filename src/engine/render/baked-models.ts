// Works out what a solid model's shadow needs. It takes no Babylon, so it can run before the renderer is up.

import { bakeSilhouette } from './meshes/silhouette';
import type { MeshSet, TriangleMesh } from './meshes/triangle-mesh';

/** A solid model's mesh, with what its shadow needs. */
export interface BakedModel {
  name: string;
  shape: TriangleMesh;
  reach: number;
  bottom: number;
  silhouette: Uint8Array;
}

export function bakeModels(meshes: MeshSet): BakedModel[] {
  return Object.entries(meshes).map(([name, shape]) => {
    const { reach, bottom } = shape.measure();
    return { name, shape, reach, bottom, silhouette: bakeSilhouette(shape, reach) };
  });
}
