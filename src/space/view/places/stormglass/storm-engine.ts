// The coil masts, and the storm engine: a turbine of two rotors in the eye of a cyclone.

import { around, fromEndToEnd } from '@/engine/render/meshes/natural-shapes';
import { block, evenly, lathe, surface, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { mixColours, type Colour } from '@/engine/render/palette';
import { clamp, lerp, TURN } from '@/engine/sim/maths';

const STEEL: Colour = [0.35, 0.38, 0.5];
const DARK: Colour = [0.1, 0.1, 0.18];
const CASING: Coat = { finish: 'plated', colour: [0.3, 0.32, 0.46] };
const COPPER: Coat = { finish: 'glossy', colour: [0.5, 0.42, 0.5] };
const HOOP: Coat = { finish: 'matt', colour: [0.55, 0.58, 0.72] };
const CHARGE: Coat = { finish: 'pulsing', colour: [0.36, 0.5, 0.82] };

/** A mast that rises from below the origin to `height`, through rings that narrow toward its tip. */
export function buildMast(height: number, rings: number): TriangleMesh {
  const shaft: Coat = {
    finish: 'matt',
    colour: ([, , z]) => mixColours(DARK, [0.62, 0.64, 0.8], clamp(0.3 + z / height, 0, 1)),
  };
  // oxfmt-ignore
  const mast = lathe([[26, -height * 0.5], [9, height * 0.8], [0, height * 1.15]], 5, shaft, { smooth: true });
  evenly(rings, (share, ring) => {
    const [radius, level] = [lerp(58, 22, share), height * share];
    // oxfmt-ignore
    mast.add(lathe([[radius, level - 6], [radius * 0.74, level]], 12, ring % 2 ? HOOP : CHARGE, { smooth: true }));
  });
  return mast;
}

/** Copies of a part, evenly round the axis. */
function radially(count: number, part: TriangleMesh): TriangleMesh {
  const wheel = new TriangleMesh();
  evenly(count, (share) => wheel.add(part, { heading: share * TURN }));
  return wheel;
}

/** One swept blade, which spans `width` radians and is bright along its raised edge. */
function buildBlade(
  [inner, outer]: readonly [number, number],
  sweep: number,
  width: number,
  level: number,
): TriangleMesh {
  const edge = (chord: number, drop: number): Vertex[] =>
    fromEndToEnd(6, (share) =>
      around(sweep * share ** 1.6 + width * chord * (1 - 0.35 * share), lerp(inner, outer, share), level - drop),
    );
  const colour = ([, , z]: Vertex): Colour => mixColours(STEEL, DARK, (level - z) / 34);
  return surface([edge(0, 0), edge(1, 34)], { finish: 'glossy', colour }, { smooth: true }).add(
    surface([edge(-0.1, 0), edge(0, 0)], { finish: 'matt', colour: [0.55, 0.62, 0.85] }),
  );
}

/** The great rotor, and the spinner at its hub. */
export function buildOuterRotor(): TriangleMesh {
  return radially(20, buildBlade([300, 530], 0.36, 0.2, -30)).add(radially(7, buildBlade([30, 104], 0.9, 0.6, 50)));
}

export function buildInnerRotor(): TriangleMesh {
  return radially(13, buildBlade([110, 275], -0.6, 0.3, -60));
}

/** What stands still: the casing with its coils, the struts, the hub, and the glow under the blades. */
export function buildCasing(): TriangleMesh {
  const furnace: Coat = {
    finish: 'glowing',
    colour: ([x, y]) => mixColours([0.22, 0.3, 0.66], [0.04, 0.03, 0.12], Math.hypot(x, y) / 640),
  };
  // oxfmt-ignore
  const casing = lathe([[640, -90], [610, 0], [550, 0], [525, -70]], 48, CASING)
    .add(lathe([[543, -10], [535, -10]], 48, CHARGE))
    .add(lathe([[312, -10], [290, 6], [268, -10]], 32, { finish: 'glossy', colour: STEEL }, { smooth: true }))
    .add(lathe([[128, -30], [112, 10], [0, 10]], 20, CASING))
    .add(lathe([[640, -150], [0, -150]], 20, furnace))
    .add(buildMast(170, 4), { at: [0, 0, 60], scale: [0.8, 0.8, 0.8] });
  const coil = new TriangleMesh();
  evenly(5, (_, turn) => {
    const hoop = fromEndToEnd(3, (share): Vertex => [
      582 - 56 * Math.cos(share * Math.PI),
      0,
      40 * Math.sin(share * Math.PI) - 8,
    ]);
    coil.add(
      surface(
        [-6, 6].map((side) => hoop.map(([x, , z]): Vertex => [x, side, z])),
        turn === 2 ? CHARGE : COPPER,
        { smooth: true },
      ),
      { heading: (turn - 2) * 0.03 },
    );
  });
  const strut = tube(
    [
      [110, 0, 10],
      [290, 0, 34],
      [560, 0, 6],
    ],
    13,
    CASING,
  )
    .add(block([50, 44, 30], CASING, 0.7), { at: [290, 0, 20] })
    .add(buildMast(150, 2), { at: [590, 0, 30], scale: [0.6, 0.6, 0.8] });
  return casing.add(radially(15, coil), { heading: TURN / 30 }).add(radially(3, strut));
}
