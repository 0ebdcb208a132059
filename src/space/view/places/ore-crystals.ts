// Turns a world's own rock into its ore rock.

import { facingOut, spreadDirection } from '@/engine/render/meshes/natural-shapes';
import { lathe } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';

const CLUSTERS = 7;
const GLINT = 1.5;

/** A pointed prism with a partly white tip, so that ore differs in outline and glint as well as in colour. */
function crystal(): TriangleMesh {
  // oxfmt-ignore
  const shape = lathe([[0.2, 0], [0.21, 0.44], [0, 0.68]], 4, 'crystal');
  const mesh = new TriangleMesh();
  for (let face = 0; face < shape.vertexCount / 3; face++) {
    const corners = shape.triangleAt(face);
    if (face === 8) mesh.addTriangle(corners, 'matt', GLINT);
    else mesh.addTriangle(corners, 'crystal', face > 8 ? 1.1 : face % 4 < 2 ? 0.62 : 0.9);
  }
  return mesh;
}

/** Crystals grow on every side, so that some show however the rock has tumbled. */
export function withOreCrystals(rock: TriangleMesh): TriangleMesh {
  const one = crystal();
  const cluster = new TriangleMesh().add(one, { pitch: 0.2 }).add(one, { pitch: -0.6, roll: 0.3, scale: 0.9 });
  const mesh = new TriangleMesh().add(rock, { scale: 0.92 });
  for (let index = 0; index < CLUSTERS; index++) mesh.add(cluster, facingOut(spreadDirection(index, CLUSTERS), 0.6));
  return mesh;
}
