// Undertow's rocks: a lump crusted with barnacles, a turban shell and an urchin's shell.

import {
  around,
  facingOut,
  fromEndToEnd,
  paintedSurface,
  spreadDirection,
} from '@/engine/render/meshes/natural-shapes';
import { evenly } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { meanDirection, scaled, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, type Colour } from '@/engine/render/palette';
import { clamp, TURN } from '@/engine/sim/maths';
import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import type { Place } from '../place';

const BONE: Colour = [0.86, 0.79, 0.7];
const LIMESTONE: Colour = [0.74, 0.65, 0.6];
const MAUVE: Colour = [0.5, 0.38, 0.56];

/** A smooth ball, whose radius and colour are given for each of its rings and sides. */
function globe(
  rings: number,
  sides: number,
  shape: (ring: number, side: number) => [number, Colour],
  twist = 0,
): TriangleMesh {
  const rows = fromEndToEnd(rings, (rise, ring) =>
    evenly(sides, (share, side): [Vertex, Colour] => {
      const [radius, colour] = shape(ring, side);
      const pole = ring % rings === 0;
      const level = pole ? 0 : radius * Math.sin(rise * Math.PI);
      return [around(share * TURN + rise * twist, level, (pole ? 0.9 : radius) * -Math.cos(rise * Math.PI)), colour];
    }),
  );
  return paintedSurface(rows, 'rough', { smooth: true, closed: true });
}

function barnacled(count: number, stone: Colour): TriangleMesh {
  const mesh = globe(6, 9, (ring, side) => [0.93 + 0.06 * Math.sin(ring * 5 + side * 2), stone]);
  const ring = (radius: number, height: number, colour: Colour): [Vertex, Colour][] =>
    evenly(6, (share) => [around(share * TURN, radius, height), colour]);
  const rows = [ring(0.3, 0, stone), ring(0.15, 0.25, BONE), ring(0, 0.18, dimColour(MAUVE, 0.3))];
  const barnacle = paintedSurface(rows.slice(0, 2), 'rough', { closed: true });
  barnacle.add(paintedSurface([ring(0.15, 0.25, MAUVE), ...rows.slice(2)], 'matt', { closed: true }));
  for (let index = 0; index < count; index++) {
    // They huddle in three colonies. Spread evenly, they would pass for a mine's horns.
    const way = meanDirection(spreadDirection(index % 3, 3), scaled(spreadDirection(index, count), 0.75));
    mesh.add(barnacle, { ...facingOut(way, 0.8), scale: 1.1 + 0.3 * Math.sin(index * 4) });
  }
  return mesh;
}

/** A ridge that winds from pole to pole. Each row of the skin runs the whole length of the spiral. */
function turbanShell(): TriangleMesh {
  const [turns, steps] = [5, 55];
  // oxfmt-ignore
  const profile = [[0, 0.8, dimColour(MAUVE, 0.5)], [0.25, 1.06, BONE], [0.7, 1.03, BONE], [1, 0.8, MAUVE]] as const;
  const rows = profile.map(([across, radius, colour]) =>
    fromEndToEnd(steps, (along): [Vertex, Colour] => {
      const rise = clamp((along * turns + across - 1) / (turns - 1), 0, 1) * Math.PI;
      return [around(along * turns * TURN, radius * Math.sin(rise), -(radius + 0.08) * Math.cos(rise)), colour];
    }),
  );
  return paintedSurface(rows, 'rough', { smooth: true });
}

export function buildRocks(): ReturnType<Place['buildRocks']> {
  const urchin = globe(
    7,
    28,
    (ring, side) => (side % 2 ? [1.08, ring % 7 ? BONE : LIMESTONE] : [0.9, dimColour(MAUVE, 0.8)]),
    0.5,
  );
  return {
    asteroids: [barnacled(14, LIMESTONE), turbanShell(), urchin],
    ore: withOreCrystals(barnacled(10, dimColour(LIMESTONE, 0.55))),
  };
}
