// Generates the cloud texture and the meshes. None of it needs Babylon, so it runs while Babylon downloads.

import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { bakeClouds } from './cloud-noise';
import { buildHullMeshes } from './meshes/hull-mesh';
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

export interface BakedAssets {
  clouds: Uint8Array;
  /** The models that stay loaded in every scene. */
  models: readonly BakedModel[];
}

export function bakeModels(meshes: MeshSet): BakedModel[] {
  return Object.entries(meshes).map(([name, shape]) => {
    const { reach, bottom } = shape.measure();
    return { name, shape, reach, bottom, silhouette: bakeSilhouette(shape, reach) };
  });
}

/** Builds every mesh up front, so that none is built in the middle of a fight. */
export function bakeAssets(drawings: DrawingSet): BakedAssets {
  return { clouds: bakeClouds(), models: bakeModels(buildHullMeshes(drawings)) };
}
