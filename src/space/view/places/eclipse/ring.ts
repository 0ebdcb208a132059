// The ring-world itself, in metres about its middle: whole in the south, and unravelling northward toward the hole.

import { cellNoise } from '@/engine/render/far-view';
import { block, evenly, lathe, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { lerp, TURN } from '@/engine/sim/maths';
import { buildRibbon, buildStrip, GILDING, HULL, type Course } from './ribbon';

const RADIUS_METRES = 760;
const HALF_WIDTH_METRES = 125;
/** Where the whole part starts and ends, in radians. It runs clockwise. */
const WHOLE = { from: 1.05, to: -3.3 };

/** The band leans inward, like the side of a bowl. */
const wholeCourse: Course = (along, across) => {
  const [angle, radius] = [lerp(WHOLE.from, WHOLE.to, along), RADIUS_METRES + across * HALF_WIDTH_METRES];
  return [radius * Math.cos(angle), radius * Math.sin(angle), across * 45];
};

/** The line that the loose end takes. It winds ever tighter and lower round a point in the north. */
const fallingCourse: Course = (along, across) => {
  const angle = WHOLE.to - along * 8.2;
  const closing = Math.exp(-along * 2.3);
  const radius = (RADIUS_METRES + across * HALF_WIDTH_METRES) * closing;
  const drawn = 1 - Math.exp(-along * 5);
  return [
    radius * Math.cos(angle) - 200 * drawn,
    radius * Math.sin(angle) + 720 * drawn,
    across * 45 * closing - along * 260,
  ];
};

function buildFragments(): TriangleMesh {
  const mesh = new TriangleMesh();
  evenly(16, (share, index) => {
    const noise = (salt: number): number => cellNoise(index, salt, 3);
    const [start, span] = [0.006 + share ** 1.25, 0.024 + share * 0.03];
    // The further it has fallen, the more strips a piece has split into.
    const strips = index < 2 ? 1 : index < 6 ? 2 : 3;
    evenly(strips, (_, strip) => {
      const side = ((strip + 0.5) / strips - 0.5) * (2.4 + share * 3);
      const course: Course = (along, across) =>
        fallingCourse(start + (along + noise(strip) * 0.7 * (strips - 1) * 0.5) * span, side + across / strips ** 1.2);
      mesh.add(
        buildRibbon({
          course,
          seed: index * 3 + strip,
          plots: [index < 6 ? 5 : 3, strips === 1 ? 6 : 5 - strips * 1.5 + (strips % 2) * 0.5],
          fraying: 1.2,
          buildingMetres: index < 3 ? 13 : undefined,
        }),
      );
    });
  });
  return mesh;
}

export function buildRing(): TriangleMesh {
  const ring = buildRibbon({ course: wholeCourse, seed: 5, plots: [70, 6], fraying: 4, buildingMetres: 14 }).add(
    buildFragments(),
  );
  const buttress = block([70, 22, 40], HULL, 0.6);
  evenly(24, (share) => {
    const at = wholeCourse(share + 0.02, 1.3);
    ring.add(buttress, { at, heading: Math.atan2(at[1], at[0]) });
  });
  for (const along of [0.2, 0.4, 0.6, 0.8]) {
    const [x, y] = wholeCourse(along, -1);
    ring.add(
      tube(
        [
          [x * 0.12, y * 0.12, -130],
          [x * 0.6, y * 0.6, -120],
          [x, y, -60],
        ],
        11,
        HULL,
      ),
    );
  }
  return ring;
}

/** The shades that once made the ring's nights. They still turn round its dead lamp. */
export function buildShades(): TriangleMesh {
  // oxfmt-ignore
  const shades = lathe([[110, -130], [90, -90], [50, -80], [0, 10]], 8, HULL).add(lathe([[96, -86], [90, -86]], 8, GILDING));
  const steps = evenly(5, (_, step) => step / 4);
  evenly(7, (share) => {
    const course: Course = (along, across) => {
      const [angle, radius] = [(share - along * 0.085) * TURN, 290 + across * 42];
      return [radius * Math.cos(angle), radius * Math.sin(angle), across * 16 - 80];
    };
    shades
      .add(
        buildStrip(
          course,
          steps,
          [
            [-1, 0],
            [0.9, 0],
          ],
          HULL,
        ),
      )
      .add(
        buildStrip(
          course,
          steps,
          [
            [0.9, 0],
            [1, 0],
          ],
          GILDING,
        ),
      );
  });
  return shades;
}
