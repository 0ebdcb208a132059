// The ring-world itself, in metres about its middle: whole in the south, and broken in the north, toward the hole.

import { around } from '@/engine/render/meshes/natural-shapes';
import { block, evenly, lathe, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { mixColours } from '@/engine/render/palette';
import { lerp, TURN } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { arcCourse, buildRibbon, DARK_HULL, GOLD, HULL, type Course } from './ribbon';

export const RING_MIDDLE: Point = { x: 200, y: -720 };
/** How far the lamp hangs below the ring. */
export const LAMP_METRES = 420;
const RADIUS_METRES = 760;
const HALF_WIDTH_METRES = 135;
/** Where the whole part starts and ends, in radians. It runs clockwise. */
const WHOLE = { from: 0.95, to: -2.9 };
/** The pieces that have left the gap, each further out and deeper than the last. */
const FRAGMENTS: readonly { at: Vertex; heading: number; roll: number }[] = [
  { at: [-640, 480, -170], heading: 1.15, roll: 0.12 },
  { at: [60, 1080, -430], heading: 0.3, roll: -0.2 },
];

const wholeCourse: Course = (along, across) =>
  around(lerp(WHOLE.from, WHOLE.to, along), RADIUS_METRES + across * HALF_WIDTH_METRES);

export function buildRing(): TriangleMesh {
  const cities = [0.07, 0.19, 0.3, 0.45, 0.56, 0.66, 0.8, 0.92];
  const ring = buildRibbon({ course: wholeCourse, seed: 5, plots: [56, 6], cities });
  FRAGMENTS.forEach((placement, seed) =>
    ring.add(
      buildRibbon({ course: arcCourse(680, HALF_WIDTH_METRES, 0.9), seed, plots: [13, 6], cities: [0.5] }),
      placement,
    ),
  );
  const buttress = block([70, 34, 90], HULL, 0.5);
  evenly(24, (share) => {
    const [x, y] = wholeCourse(share + 0.02, 1.3);
    ring.add(buttress, { at: [x, y, -76], heading: Math.atan2(y, x) });
  });
  for (const along of [0.15, 0.5, 0.85]) {
    const [x, y] = wholeCourse(along, -0.8);
    // oxfmt-ignore
    ring.add(tube([[0, 0, -LAMP_METRES - 90], [x * 0.6, y * 0.6, -LAMP_METRES], [x, y, -70]], 26, DARK_HULL));
  }
  return ring;
}

/** The ring's dying lamp in its ribbed housing, which still turns. */
export function buildLamp(): TriangleMesh {
  const ember: Coat = {
    finish: 'glowing',
    colour: ([x, y]) => mixColours(GOLD, [0.2, 0.1, 0.14], Math.hypot(x, y) / 170),
  };
  // oxfmt-ignore
  const lamp = lathe([[270, -70], [240, 0], [200, 10], [170, -20]], 24, DARK_HULL).add(lathe([[170, -20], [0, 0]], 24, ember));
  const rib = block([130, 22, 30], HULL, 0.7);
  evenly(12, (share) => lamp.add(rib, { at: around(share * TURN, 205), heading: share * TURN }));
  return new TriangleMesh().add(lamp, { at: [0, 0, -LAMP_METRES] });
}
