// Fulgurite: sand that lightning has fused into knobs, knots and hollow tubes of glass.

import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import { ballFaces } from '@/engine/render/meshes/rock-mesh';
import { around, facingOut, spreadDirection } from '@/engine/render/meshes/natural-shapes';
import { evenly, lathe, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { dot, meanDirection, scaled, vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import { mixColours, type Colour } from '@/engine/render/palette';
import { clamp, inverseLerp, TURN } from '@/engine/sim/maths';

import type { Place } from '../place';

const CREASE: Colour = [0.22, 0.17, 0.2];
const KNOB: Colour = [0.78, 0.73, 0.68];
const GLASS: Coat = {
  finish: 'glossy',
  colour: (corner) => mixColours(CREASE, KNOB, clamp(inverseLerp(Math.hypot(...corner), 0.6, 1.08), 0, 1)),
};

/** Directions spread evenly over a ball. */
function spread(count: number): Vertex[] {
  return evenly(count, (_, index) => spreadDirection(index, count));
}

/** A ball with a rounded knob in each of `count` directions. */
function buildKnobbly(count: number): TriangleMesh {
  const knobs = spread(count);
  const swell = (unit: Vertex): { corner: Vertex; normal: Vertex } => {
    const knob = knobs.reduce((best, next) => (dot(next, unit) > dot(best, unit) ? next : best));
    const offCentre = (1 - dot(knob, unit)) * count;
    const size = 1.1 + 0.07 * Math.sin(knob[0] * 9);
    return {
      corner: scaled(unit, size - 0.15 * offCentre),
      normal: meanDirection(vectorSum(scaled(unit, 2.2), scaled(knob, -1.2))),
    };
  };
  const mesh = new TriangleMesh();
  for (const face of ballFaces(2)) {
    const [a, b, c] = [swell(face[0]), swell(face[1]), swell(face[2])];
    mesh.addTriangle([a.corner, b.corner, c.corner], GLASS, 1, [a.normal, b.normal, c.normal]);
  }
  return mesh;
}

function buildCore(radius: number): TriangleMesh {
  const mesh = new TriangleMesh();
  for (const face of ballFaces(1))
    mesh.addTriangle([scaled(face[0], radius), scaled(face[1], radius), scaled(face[2], radius)], GLASS, 1, face);
  return mesh;
}

/** Stubs of hollow tube, fused at their roots. */
function buildHollowStubs(): TriangleMesh {
  // oxfmt-ignore
  const stub = lathe([[0.56, 0.3], [0.36, 1], [0.2, 1.03]], 7, GLASS, { smooth: true })
    .add(lathe([[0.2, 1.03], [0, 0.75]], 7, { finish: 'glossy', colour: [0.13, 0.08, 0.24] }));
  const mesh = new TriangleMesh();
  for (const way of spread(10)) mesh.add(stub, { ...facingOut(way, 0), scale: 1 + 0.08 * Math.sin(way[0] * 7) });
  return mesh;
}

/** A lumpy run of glass, wound round a core like the seam of a ball. */
function buildKnot(): TriangleMesh {
  const path = evenly(28, (_, step): Vertex => {
    const angle = (step / 26) * TURN;
    const [round, rise] = [angle * 2, Math.sin(angle * 3) * 0.95];
    return scaled(around(round, Math.cos(rise), Math.sin(rise)), 0.72 + 0.08 * Math.cos(angle * 3));
  });
  return tube(path, (share) => 0.32 + 0.06 * Math.sin(share * 58), GLASS, { sides: 5, smooth: true }).add(
    buildCore(0.76),
  );
}

export const buildFulgurites: Place['buildRocks'] = () => ({
  asteroids: [buildKnobbly(13), buildHollowStubs(), buildKnot()],
  ore: withOreCrystals(buildKnobbly(10)),
});
