// What the stage is made from. None of it needs Babylon, so it is worked out while Babylon is still being fetched.

import { DRAWINGS, worldKeyOfDrawing } from '@assets/sprites/3d';
import type { Drawing } from '@assets/sprites/3d/drawing';
import { bakeClouds } from './cloud-noise';
import { buildRockMesh } from './meshes/rock-mesh';
import type { TriangleMesh } from './meshes/triangle-mesh';
import { buildHullMesh } from './meshes/hull-mesh';

export type DrawingSet = Readonly<Record<string, Drawing>>;
export type NamedMeshes = readonly (readonly [name: string, facets: TriangleMesh])[];

export interface BakedAssets {
  clouds: Uint8Array;
  /** Those that every world needs. */
  meshes: NamedMeshes;
}

function buildMeshes(drawings: DrawingSet, wanted: (name: string) => boolean): NamedMeshes {
  return Object.entries(drawings)
    .filter(([name]) => wanted(name))
    .map(([name, drawing]) => [name, buildHullMesh(drawing)]);
}

/** A world's own station and flagship, or a cabinet's drawings in their place. */
export function buildWorldMeshes(worldKey: string, guests?: DrawingSet): NamedMeshes {
  return buildMeshes(guests ?? DRAWINGS, (name) => guests !== undefined || worldKeyOfDrawing(name) === worldKey);
}

/** Builds every shape at once, so that none is built in the middle of a fight. */
export function bakeAssets(): BakedAssets {
  return {
    clouds: bakeClouds(),
    meshes: [
      ['asteroid', buildRockMesh(3, 'asteroid')],
      ['ore', buildRockMesh(11, 'ore')],
      ['rock', buildRockMesh(5, 'scenery')],
      ...buildMeshes(DRAWINGS, (name) => !worldKeyOfDrawing(name)),
    ],
  };
}
