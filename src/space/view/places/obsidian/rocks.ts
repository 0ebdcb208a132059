// Knapped glass: a few large facets, each dished by the blow that made it, between razor edges.

import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import { evenly } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import {
  cross,
  difference,
  dot,
  meanDirection,
  scaled,
  vectorSum,
  type Triangle,
  type Vertex,
} from '@/engine/render/meshes/vertex';
import { dimColour, type Colour } from '@/engine/render/palette';
import { createDice, roll } from '@/engine/sim/dice';
import { SPIRAL_RADIANS } from '@/engine/sim/vector';
import type { Place } from '../place';

const GLASS: Colour = [0.5, 0.49, 0.62];
const RAZOR: Coat = { finish: 'glossy', colour: [0.95, 0.95, 1.1] };

function normalOf([a, b, c]: Triangle): Vertex {
  return meanDirection(cross(difference(b, a), difference(c, a)));
}

/** The faces of the convex hull of a few points. */
function hullOf(points: readonly Vertex[]): Triangle[] {
  return points
    .flatMap((a, index) => {
      const rest = points.slice(index + 1);
      return rest.flatMap((b) => rest.filter((c) => c !== b).map((c): Triangle => [a, b, c]));
    })
    .filter((face) => {
      const normal = normalOf(face);
      return points.every((point) => dot(difference(point, face[0]), normal) < 1e-6);
    });
}

function buildKnapped(seed: number, corners: number): TriangleMesh {
  const dice = createDice(seed);
  const points = evenly(corners, (share, index) => {
    const height = 1 - 2 * share - 1 / corners;
    const [across, angle] = [Math.sqrt(1 - height * height), index * SPIRAL_RADIANS + roll(dice, -0.2, 0.2)];
    return scaled([across * Math.cos(angle), across * Math.sin(angle), height], roll(dice, 1.04, 1.26));
  });
  const mesh = new TriangleMesh();
  for (const face of hullOf(points)) {
    const [middle, normal] = [scaled(vectorSum(...face), 1 / 3), normalOf(face)];
    const inset = (corner: Vertex): Vertex => vectorSum(scaled(corner, 0.92), scaled(middle, 0.08));
    const dished = (corner: Vertex): Vertex => meanDirection(normal, scaled(difference(middle, corner), 0.45));
    const [a, b, c] = face;
    const coat: Coat = { finish: 'glossy', colour: dimColour(GLASS, roll(dice, 0.75, 1.15)) };
    mesh.addTriangle([inset(a), inset(b), inset(c)], coat, 1, [dished(a), dished(b), dished(c)]);
    // oxfmt-ignore
    for (const [from, to] of [[a, b], [b, c], [c, a]] as const)
      mesh.addTriangle([from, to, inset(to)], RAZOR).addTriangle([from, inset(to), inset(from)], coat);
  }
  return mesh;
}

export const buildKnappedGlass: Place['buildRocks'] = () => ({
  asteroids: [buildKnapped(1, 13), buildKnapped(2, 11), buildKnapped(3, 16)],
  ore: withOreCrystals(buildKnapped(4, 14)),
});
