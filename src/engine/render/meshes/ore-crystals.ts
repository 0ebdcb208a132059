// The green crystals that make any rock of radius 1 an ore rock.

import { TURN } from '../../sim/maths';
import { evenly, lathe } from './shapes';
import { TriangleMesh } from './triangle-mesh';

/** The first face of a crystal's point. Each side before it has two. */
const POINT_FACE = 8;
/** Bright enough to be white in a glancing light. */
const GLINT_SHADE = 2.6;

/** Adds clusters on every side, so that some show however the rock has tumbled. It costs 216 triangles. */
export function withOreCrystals(rock: TriangleMesh): TriangleMesh {
  // oxfmt-ignore
  const shape = lathe([[0.2, 0], [0.21, 0.4], [0, 0.7]], 4, 'crystal');
  const crystal = new TriangleMesh();
  // Faces take turns light and dark, and the point's light ones are white, so that ore differs in glint as well as in colour.
  evenly(shape.vertexCount / 3, (_, face) => {
    const dark = (face < POINT_FACE ? Math.floor(face / 2) : face) % 2 === 1;
    if (face >= POINT_FACE && !dark) crystal.addTriangle(shape.triangleAt(face), 'matt', GLINT_SHADE);
    else crystal.addTriangle(shape.triangleAt(face), 'crystal', dark ? 0.6 : 0.95);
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
