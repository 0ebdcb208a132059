// Knapped glass: a few large facets between razor edges, each dished by the blow that made it.

import { clipPolygon } from '@/engine/render/meshes/clipping';
import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import { evenly, polygon } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { cross, difference, dot, meanDirection, scaled, vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, type Colour } from '@/engine/render/palette';
import { createDice, roll } from '@/engine/sim/dice';
import { SPIRAL_RADIANS } from '@/engine/sim/vector';
import type { Place } from '../place';

const GLASS: Colour = [0.48, 0.46, 0.62];
const RAZOR: Coat = { finish: 'glossy', colour: [0.9, 0.9, 1.08] };
const MOST_REACH = 1.28;

/** The flat of a blow: the way that it faces, and how far it is from the middle. */
interface Cut {
  normal: Vertex;
  distance: number;
}

function facetOf(cut: Cut, cuts: readonly Cut[]): Vertex[] {
  const across = meanDirection(cross(cut.normal, [0.3, 0.5, 0.8]));
  const whole = polygon(4, 4).map(([a, b]) =>
    vectorSum(scaled(cut.normal, cut.distance), scaled(across, a), scaled(cross(cut.normal, across), b)),
  );
  return cuts.reduce(
    (facet, other) =>
      other === cut ? facet : clipPolygon(facet, (corner) => other.distance - dot(corner, other.normal)),
    whole,
  );
}

function addFacet(mesh: TriangleMesh, corners: readonly Vertex[], normal: Vertex, shade: number): void {
  const middle = scaled(vectorSum(...corners), 1 / corners.length);
  const toward = (goal: Vertex, corner: Vertex, share: number): Vertex =>
    vectorSum(corner, scaled(difference(goal, corner), share));
  const blow = toward(corners[0] ?? middle, middle, 0.6);
  const dished = (corner: Vertex): Vertex => meanDirection(normal, scaled(difference(blow, corner), 0.5));
  const glass: Coat = { finish: 'glossy', colour: dimColour(GLASS, shade) };
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const [left, right] = [toward(middle, from, 0.05), toward(middle, to, 0.05)];

    mesh.addTriangle([from, to, right], RAZOR).addTriangle([from, right, left], RAZOR);
    mesh.addTriangle([left, right, blow], glass, 1, [dished(left), dished(right), normal]);
  });
}

/** What is left of a ball after so many blows. */
function buildKnapped(seed: number, blows: number): TriangleMesh {
  const dice = createDice(seed);
  const cuts = evenly(blows, (share, index): Cut => {
    const height = 1 - 2 * share - 1 / blows;
    const [across, angle] = [Math.sqrt(1 - height * height), index * SPIRAL_RADIANS + roll(dice, -0.4, 0.4)];
    return { normal: [across * Math.cos(angle), across * Math.sin(angle), height], distance: roll(dice, 0.86, 1) };
  });
  const mesh = new TriangleMesh();
  let reach = 0;
  for (const cut of cuts) {
    const facet = facetOf(cut, cuts);
    reach = Math.max(reach, ...facet.map((corner) => Math.hypot(...corner)));
    addFacet(mesh, facet, cut.normal, roll(dice, 0.8, 1.2));
  }
  return new TriangleMesh().add(mesh, { scale: MOST_REACH / reach });
}

export const buildKnappedGlass: Place['buildRocks'] = () => ({
  asteroids: [buildKnapped(1, 12), buildKnapped(7, 13), buildKnapped(3, 15)],
  ore: withOreCrystals(buildKnapped(10, 13)),
});
