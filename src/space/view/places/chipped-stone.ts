// The stone of which most worlds' rocks are made: a few lumps, fused together, cleft flat and chipped at the corners.

import { clipPolygon } from '@/engine/render/meshes/clipping';
import { spreadDirection } from '@/engine/render/meshes/natural-shapes';
import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import { evenly, polygon } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { cross, difference, dot, meanDirection, scaled, vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import type { Finish } from '@/engine/render/paint-colours';
import { mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll, type Dice } from '@/engine/sim/dice';
import { clamp, inverseLerp } from '@/engine/sim/maths';
import type { Place } from './place';

/** The flat of a blow: the way that it faces, and how far it is from the rock's middle. */
interface Cut {
  normal: Vertex;
  distance: number;
  /** A small fresh break across a corner. */
  chip: boolean;
}

interface Stone {
  seed: number;
  /** The colour deep in its clefts. */
  cleft: Colour;
  /** How far its faces are shaded as curves, from 0. A negative figure dishes them, like knapped glass. */
  wear: number;
  /** How many corners of each lump are chipped. */
  chips: number;
  faceOf(cut: Cut): { finish: Finish; colour: Colour };
}

/** The radius of each lump and its distance from the middle, for each of a world's three forms. */
// oxfmt-ignore
const FORMS = {
  boulder: [[0.84, 0.06], [0.5, 0.5], [0.42, 0.6], [0.4, 0.6]],
  cloven: [[0.74, 0.27], [0.7, 0.3], [0.52, 0.48]],
  rubble: [[0.66, 0.36], [0.6, 0.42], [0.56, 0.46], [0.52, 0.5]],
} as const;
const CLEAVES = 11;
const MOST_REACH = 1.22;
const ORE_SHADE = 0.7;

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

/** Cleaves a lump on every side, and then strikes off whichever corner sticks out furthest, `chips` times. */
function cutLump(dice: Dice, middle: Vertex, radius: number, chips: number): Cut[] {
  const astray = (way: Vertex, most: number): Vertex =>
    meanDirection(way, [roll(dice, -most, most), roll(dice, -most, most), roll(dice, -most, most)]);
  const cuts = evenly(CLEAVES, (_, index): Cut => {
    const normal = astray(spreadDirection(index, CLEAVES), 0.32);
    return { normal, distance: dot(normal, middle) + radius * roll(dice, 0.86, 1.04), chip: false };
  });
  for (let chip = 0; chip < chips; chip++) {
    const corner = cuts.flatMap((cut) => facetOf(cut, cuts)).reduce((a, b) => (dot(a, a) > dot(b, b) ? a : b));
    const normal = astray(meanDirection(difference(corner, middle)), 0.25);
    cuts.push({ normal, distance: dot(normal, corner) - radius * roll(dice, 0.12, 0.26), chip: true });
  }
  return cuts;
}

function buildRock(stone: Stone, form: keyof typeof FORMS, salt: number, shade = 1): TriangleMesh {
  const dice = createDice(stone.seed * 4 + salt);
  const lumps = FORMS[form].map(([radius, away], index, all) =>
    cutLump(dice, scaled(spreadDirection(index, all.length), away), radius, stone.chips + (index ? 0 : 3)),
  );
  const facets = lumps.flatMap((cuts) => cuts.map((cut) => ({ cut, cuts, corners: facetOf(cut, cuts) })));
  const size = MOST_REACH / Math.max(...facets.flatMap(({ corners }) => corners.map((at) => Math.hypot(...at))));
  const mesh = new TriangleMesh();
  for (const { cut, cuts, corners } of facets) {
    const buries = (lump: readonly Cut[]): boolean =>
      lump !== cuts && corners.every((at) => lump.every(({ normal, distance }) => dot(at, normal) < distance));
    const [first, ...rest] = corners;
    if (!first || lumps.some(buries)) continue;
    const { finish, colour } = stone.faceOf(cut);
    const weathered = (at: Vertex): Colour =>
      mixColours(stone.cleft, colour, clamp(inverseLerp(Math.hypot(...at) * size, 0.55, 1.1), 0, 1));
    const normalAt = (at: Vertex): Vertex => meanDirection(cut.normal, scaled(at, stone.wear));
    const tone = shade * roll(dice, 0.88, 1.08);
    rest.forEach((corner, index) => {
      const next = rest[index + 1];
      if (!next) return;
      const normals = [normalAt(first), normalAt(corner), normalAt(next)] as const;
      mesh.addTriangle([first, corner, next], { finish, colour: weathered }, tone, normals);
    });
  }
  return new TriangleMesh().add(mesh, { scale: size });
}

export function rocksOf(stone: Stone): Place['buildRocks'] {
  return () => ({
    asteroids: [buildRock(stone, 'boulder', 0), buildRock(stone, 'cloven', 1), buildRock(stone, 'rubble', 2)],
    ore: withOreCrystals(buildRock(stone, 'cloven', 3, ORE_SHADE)),
  });
}
