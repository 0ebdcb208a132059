// The green crystals that make any rock of radius 1 an ore rock.

import { TURN } from '../../sim/maths';
import { evenly, lathe } from './shapes';
import { TriangleMesh } from './triangle-mesh';

/** Adds clusters on every side, so that some show however the rock has tumbled. It costs 216 triangles. */
export function withOreCrystals(rock: TriangleMesh): TriangleMesh {
  // oxfmt-ignore
  const crystal = lathe([[0.2, 0], [0.19, 0.45], [0, 0.7]], 4, 'crystal');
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
