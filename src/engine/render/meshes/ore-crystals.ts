// The green crystals that make any rock of radius 1 an ore rock.

import { TURN } from '../../sim/maths';
import { evenly, lathe } from './shapes';
import { TriangleMesh } from './triangle-mesh';

/** The first face of a crystal's point. Each side before it has two. */
const GLINT = { face: 8, shade: 1.4 };

/** Adds clusters on every side, so that some show however the rock has tumbled. It costs 216 triangles. */
export function withOreCrystals(rock: TriangleMesh): TriangleMesh {
  // oxfmt-ignore
  const shape = lathe([[0.2, 0], [0.19, 0.45], [0, 0.7]], 4, 'crystal');
  const crystal = new TriangleMesh();
  // Faces take turns light and dark, and one is white, so that ore differs in glint as well as in colour.
  evenly(shape.vertexCount / 3, (_, face) => {
    if (face === GLINT.face) crystal.addTriangle(shape.triangleAt(face), 'matt', GLINT.shade);
    else
      crystal.addTriangle(
        shape.triangleAt(face),
        'crystal',
        (face < GLINT.face ? Math.floor(face / 2) : face) % 2 ? 0.6 : 0.95,
      );
  });
  const cluster = new TriangleMesh();
  evenly(3, (share, index) =>
    cluster.add(crystal, {
      at: [0, 0, 0.6],
      heading: share * TURN,
      pitch: 0.25 + index * 0.28,
      scale: 0.95 + index * 0.04,
    }),
  );
  const ore = new TriangleMesh()
    .add(rock, { scale: 0.88 })
    .add(cluster)
    .add(cluster, { pitch: TURN / 2 });
  evenly(4, (share) => ore.add(cluster, { pitch: TURN / 4, heading: share * TURN }));
  return ore;
}
