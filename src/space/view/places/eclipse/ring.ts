// The ring-world itself, in metres about its middle: whole in the south, and unravelling northward toward the hole.

import { cellNoise } from '@/engine/render/far-view';
import { around } from '@/engine/render/meshes/natural-shapes';
import { block, evenly, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { mixColours } from '@/engine/render/palette';
import { lerp, TURN } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { buildRibbon, buildStrand, GOLD, HULL, type Course } from './ribbon';

/** Its loose end winds down under the world's origin, where the arcade's hole is. The campaign's lies further that way. */
export const RING_MIDDLE: Point = { x: 200, y: -720 };
/** How far the lamp hangs below the ring. */
export const LAMP_METRES = 190;
const RADIUS_METRES = 760;
const HALF_WIDTH_METRES = 135;
/** Where the whole part starts and ends, in radians. It runs clockwise. */
const WHOLE = { from: 0.95, to: -2.9 };
/** Where each piece of the loose end starts, in radians round the hole from the break. */
const BREAKS = [0.02, 0.32, 0.85, 1.6, 2.5, 3.5, 4.6, 5.8, 7.1, 8.5];

/** The band leans inward, like the side of a bowl. */
const wholeCourse: Course = (along, across) =>
  around(lerp(WHOLE.from, WHOLE.to, along), RADIUS_METRES + across * HALF_WIDTH_METRES, across * 12);

/** The line that the loose end takes, by radians from the break. It leaves the ring smoothly, and winds ever tighter and lower. */
const fallingCourse: Course = (turned, across) => {
  const steep = Math.exp(-2.1 * turned);
  const radius = 600 * Math.exp(-0.15 * turned) + 450 * steep;
  const angle = -2.108 - turned;
  const [outward, side] = [angle - 0.79 * Math.sqrt(steep), across * HALF_WIDTH_METRES * Math.exp(-0.14 * turned)];
  return [
    radius * Math.cos(angle) + side * Math.cos(outward) - RING_MIDDLE.x,
    radius * Math.sin(angle) + side * Math.sin(outward) - RING_MIDDLE.y,
    across * 12 - turned * 18,
  ];
};

/** The further a piece has fallen, the more strips it has split into. The last are bare hull. */
function buildFragments(): TriangleMesh {
  const mesh = new TriangleMesh();
  BREAKS.forEach((start, index) => {
    const span = ((BREAKS[index + 1] ?? start + 1.5) - start) * 0.88;
    const strips = index < 2 ? 1 : index < 5 ? 2 : 3;
    evenly(strips, (share, strip) => {
      const [side, lead] = [(share + 0.5 / strips - 0.5) * 2.7, (strips - 1) * 0.2 * cellNoise(index, strip, 3)];
      const course: Course = (along, across) =>
        fallingCourse(start + (along + lead) * span, side + across / strips ** 1.1);
      const plots = [8, strips === 1 ? 6 : 3] as const;
      mesh.add(
        strips === 3
          ? buildStrand(course, 8)
          : buildRibbon({ course, seed: index * 3 + strip, plots, cities: strips === 1 ? [0.5] : [] }),
      );
    });
  });
  return mesh;
}

export function buildRing(): TriangleMesh {
  const cities = [0.07, 0.19, 0.3, 0.45, 0.56, 0.66, 0.8, 0.92];
  const ring = buildRibbon({ course: wholeCourse, seed: 5, plots: [64, 6], cities }).add(buildFragments());
  const buttress = block([80, 24, 40], HULL, 0.5);
  evenly(24, (share) => {
    const [x, y] = wholeCourse(share + 0.02, 1.3);
    ring.add(buttress, { at: [x, y, -24], heading: Math.atan2(y, x) });
  });
  for (const along of [0.15, 0.38, 0.62, 0.85]) {
    const [x, y] = wholeCourse(along, -1);
    ring.add(
      tube(
        [
          [0, 0, -260],
          [x * 0.6, y * 0.6, -200],
          [x, y, -30],
        ],
        (share) => lerp(6, 16, share),
        HULL,
      ),
    );
  }
  return ring;
}

/** The ring's dying lamp, a sunburst of vanes, and the shades that still turn round it to make its nights. */
export function buildLamp(): TriangleMesh {
  const ember: Coat = {
    finish: 'glowing',
    colour: ([x, y]) => mixColours(GOLD, [0.09, 0.06, 0.13], Math.min(1, 0.45 + Math.hypot(x, y) / 380)),
  };
  const lamp = new TriangleMesh();
  evenly(16, (share, index) => {
    const [tip, heading] = [index % 2 ? 190 : 300, share * TURN];
    // oxfmt-ignore
    const vane = new TriangleMesh()
      .addTriangle(
        [[0, 0, 0], [90, -16, -10], [tip, 0, -10]],
        ember,
      )
      .addTriangle(
        [[0, 0, 0], [tip, 0, -10], [90, 16, -10]],
        ember,
        0.55,
      );
    lamp.add(vane, { at: [0, 0, -LAMP_METRES], heading });
  });
  evenly(4, (share) => {
    const course: Course = (along, across) => around((share - along * 0.23) * TURN, 380 + across * 22, -150);
    lamp.add(buildStrand(course, 10));
  });
  return lamp;
}
