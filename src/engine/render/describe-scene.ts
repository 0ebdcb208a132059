// Says what the Babylon scene holds, as plain data for tests and the benchmark.

import { Mesh } from '@babylonjs/core/Meshes/mesh.pure';
import type { Scene } from '@babylonjs/core/scene.pure';

interface SceneDescription {
  meshes: string[];
  materials: string[];
  /** Those that the camera runs, in order. */
  postProcesses: string[];
  drawn: { name: string; instances: number; triangles: number }[];
  /** Rises with every mesh that is built. */
  newestMeshId: number;
}

export function describeScene(scene: Scene): SceneDescription {
  const active = scene.getActiveMeshes();
  const drawn = active.data.slice(0, active.length).filter((mesh) => mesh instanceof Mesh);
  return {
    meshes: scene.meshes.map(({ name }) => name),
    materials: scene.materials.map(({ name }) => name),
    postProcesses: (scene.activeCamera?._postProcesses ?? []).flatMap((pass) => pass?.name ?? []),
    drawn: drawn.map((mesh) => {
      const instances = mesh.thinInstanceCount;
      return { name: mesh.name, instances, triangles: (instances * mesh.getTotalVertices()) / 3 };
    }),
    newestMeshId: Math.max(...scene.meshes.map(({ uniqueId }) => uniqueId)),
  };
}
