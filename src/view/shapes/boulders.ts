// Rocks of radius about 1: a ball of triangles, pushed about by noise and chipped flat in places.

import { createNoise3D } from 'simplex-noise';
import { createDice, roll } from '../../core/dice';
import { Facets, type Vertex } from './facets';

type Triangle = readonly [Vertex, Vertex, Vertex];

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const CHIPS = 9;
const ORE_THRESHOLD = 0.4;
const CRYSTAL_HEIGHT = 1.2;
const GLINT = 1.5;

function scaled([x, y, z]: Vertex, size: number): Vertex {
  return [x * size, y * size, z * size];
}

function dot(a: Vertex, b: Vertex): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** The point of the unit sphere in the middle of some others. */
function between(...corners: readonly Vertex[]): Vertex {
  const sum = corners.reduce((a, b): Vertex => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
  return scaled(sum, 1 / Math.hypot(...sum));
}

/** Its faces are the triples of mutual neighbours that run anticlockwise. */
function icosahedron(): Triangle[] {
  const corners = [1, -1].flatMap((one) =>
    [GOLDEN, -GOLDEN].flatMap((long) => [between([0, one, long]), between([one, long, 0]), between([long, 0, one])]),
  );
  const after = (index: number): Vertex[] => corners.slice(index + 1);
  const triples = corners.flatMap((a, index) =>
    after(index).flatMap((b) => after(index).map((c): Triangle => [a, b, c])),
  );
  return triples.filter(([a, b, c]) => {
    const across: Vertex = [b[1] * c[2] - b[2] * c[1], b[2] * c[0] - b[0] * c[2], b[0] * c[1] - b[1] * c[0]];
    return Math.min(dot(a, b), dot(b, c), dot(c, a)) > 0 && dot(a, across) > 0.1;
  });
}

function subdivide(triangles: readonly Triangle[]): Triangle[] {
  return triangles.flatMap(([a, b, c]): Triangle[] => {
    const [ab, bc, ca] = [between(a, b), between(b, c), between(c, a)];
    return [
      [a, ab, ca],
      [b, bc, ab],
      [c, ca, bc],
      [ab, bc, ca],
    ];
  });
}

/** Ore stands out as crystals with one white face, so that it is known by outline and glint as well as by colour. */
export function buildBoulder(seed: number, kind: 'asteroid' | 'ore' | 'scenery'): Facets {
  const [ore, stone] = [kind === 'ore', kind === 'scenery' ? 'chalk' : 'stone'] as const;
  const dice = createDice(seed);
  const noise = createNoise3D(() => roll(dice));
  const chips = Array.from({ length: CHIPS }, () => between([roll(dice, -1), roll(dice, -1), roll(dice, -1)]));
  const surface = (unit: Vertex): Vertex => {
    const swell = 1.03 + 0.09 * noise(...scaled(unit, 0.9)) + 0.05 * noise(...scaled(unit, 2.6));
    return scaled(unit, Math.min(swell, ...chips.map((chip) => 0.88 / Math.max(0.01, dot(chip, unit)))));
  };
  const facets = new Facets();
  for (const triangle of subdivide(subdivide(icosahedron()))) {
    const [a, b, c] = [surface(triangle[0]), surface(triangle[1]), surface(triangle[2])];
    const middle = between(...triangle);
    const vein = noise(...scaled(middle, 1.9));
    if (ore && vein > ORE_THRESHOLD) {
      const tip = scaled(surface(middle), roll(dice, 1.03, CRYSTAL_HEIGHT));
      const shade = roll(dice, 0.7, 1);
      facets.add([a, b, tip], 'crystal', shade);
      facets.add([b, c, tip], 'crystal', shade);
      facets.add([c, a, tip], 'chalk', GLINT);
    } else facets.add([a, b, c], stone, (ore ? 0.72 : 0.88) + vein * 0.14 + roll(dice, 0, 0.1));
  }
  return facets;
}
