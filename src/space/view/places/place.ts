// What makes a world a place. All of it is picture alone: no rule reads it.

import type { MeshSet, TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import type { Environment } from '@/engine/render/scene-theme';

export type WorldPalette = Environment['palette'];

export interface Place extends Omit<Environment, 'buildModels'> {
  /** A rock is solid to a radius of 1 and tumbles every way, so each must about fill that ball, and not much more. */
  buildRocks(): { asteroids: readonly [TriangleMesh, TriangleMesh, TriangleMesh]; ore: TriangleMesh };
  /** The models that `far` names. */
  buildFarModels(): MeshSet;
}

/** The models of a world's three forms of asteroid. */
export const ASTEROID_MODELS = ['asteroid', 'asteroid2', 'asteroid3'] as const;
