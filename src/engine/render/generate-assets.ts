// Generates the cloud texture and the meshes. None of it needs Babylon, so it runs while Babylon downloads.

import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { bakeClouds } from './cloud-noise';
import { buildRockMesh } from './meshes/rock-mesh';
import type { TriangleMesh } from './meshes/triangle-mesh';
import { buildHullMesh } from './meshes/hull-mesh';

export type NamedMeshes = readonly (readonly [name: string, mesh: TriangleMesh])[];

export interface BakedAssets {
  clouds: Uint8Array;
  /** The meshes that stay loaded in every scene. */
  meshes: NamedMeshes;
}

export function buildMeshes(drawings: DrawingSet): NamedMeshes {
  return Object.entries(drawings).map(([name, drawing]) => [name, buildHullMesh(drawing)]);
}

/** Builds every mesh up front, so that none is built in the middle of a fight. */
export function bakeAssets(drawings: DrawingSet): BakedAssets {
  return {
    clouds: bakeClouds(),
    meshes: [
      ['asteroid', buildRockMesh(3, 'asteroid')],
      ['ore', buildRockMesh(11, 'ore')],
      ['rock', buildRockMesh(5, 'scenery')],
      ...buildMeshes(drawings),
    ],
  };
}
