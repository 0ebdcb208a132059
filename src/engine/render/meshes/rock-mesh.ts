// Rocks of radius about 1: a ball of triangles, pushed about by noise and chipped flat in places.

import { createNoise3D } from 'simplex-noise';
import { createDice, roll } from '../../sim/dice';
import { TURN } from '../../sim/maths';
import { TriangleMesh, type Vertex } from './triangle-mesh';

type Triangle = readonly [Vertex, Vertex, Vertex];

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const CHIPS = 9;
const SEAM_RADIANS = 0.46;
/** The directions of the ore seams. They cover every side, so that some show however the rock has tumbled. */
const SEAMS = [1, -1].flatMap((way): Vertex[] => [
  [way, 0, 0],
  [0, way, 0],
  [0, 0, way],
]);
const CRYSTAL = { sides: 5, foot: 0.7, width: 0.19, point: 0.22 };
const GLINT = 1.5;

function scaled([x, y, z]: Vertex, size: number): Vertex {
  return [x * size, y * size, z * size];
}

function dot(a: Vertex, b: Vertex): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function cross(a: Vertex, b: Vertex): Vertex {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function vectorSum(...parts: readonly Vertex[]): Vertex {
  return parts.reduce((a, b): Vertex => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
}

/** The mean direction of some vectors, as a point on the unit sphere. */
function sphereMidpoint(...corners: readonly Vertex[]): Vertex {
  const sum = vectorSum(...corners);
  return scaled(sum, 1 / Math.hypot(...sum));
}

/** The faces are found as the triples of neighbouring corners that run anticlockwise. */
function icosahedron(): Triangle[] {
  const corners = [1, -1].flatMap((one) =>
    [GOLDEN_RATIO, -GOLDEN_RATIO].flatMap((long) => [
      sphereMidpoint([0, one, long]),
      sphereMidpoint([one, long, 0]),
      sphereMidpoint([long, 0, one]),
    ]),
  );
  const after = (index: number): Vertex[] => corners.slice(index + 1);
  const triples = corners.flatMap((a, index) =>
    after(index).flatMap((b) => after(index).map((c): Triangle => [a, b, c])),
  );
  return triples.filter(([a, b, c]) => Math.min(dot(a, b), dot(b, c), dot(c, a)) > 0 && dot(a, cross(b, c)) > 0.1);
}

function subdivide(triangles: readonly Triangle[]): Triangle[] {
  return triangles.flatMap(([a, b, c]): Triangle[] => {
    const [ab, bc, ca] = [sphereMidpoint(a, b), sphereMidpoint(b, c), sphereMidpoint(c, a)];
    return [
      [a, ab, ca],
      [b, bc, ab],
      [c, ca, bc],
      [ab, bc, ca],
    ];
  });
}

/** Adds a pointed prism with a partly white tip, so that ore differs in outline and glint as well as in colour. */
function growCrystal(mesh: TriangleMesh, foot: Vertex, axis: Vertex, length: number): void {
  const across = sphereMidpoint(cross(axis, [0.3, 0.5, 0.8]));
  const corner = (side: number, height: number): Vertex => {
    const angle = (TURN * side) / CRYSTAL.sides;
    const out = vectorSum(scaled(across, Math.cos(angle)), scaled(cross(axis, across), Math.sin(angle)));
    return vectorSum(foot, scaled(axis, height), scaled(out, CRYSTAL.width));
  };
  const [shoulder, tip] = [length - CRYSTAL.point, vectorSum(foot, scaled(axis, length))];
  for (let side = 0; side < CRYSTAL.sides; side++) {
    const [left, right] = [corner(side, shoulder), corner(side + 1, shoulder)];
    const shade = side % 2 ? 0.62 : 0.9;
    mesh.addTriangle([corner(side, 0), corner(side + 1, 0), right], 'crystal', shade);
    mesh.addTriangle([corner(side, 0), right, left], 'crystal', shade);
    if (side % 3 === 0) mesh.addTriangle([left, right, tip], 'chalk', GLINT);
    else mesh.addTriangle([left, right, tip], 'crystal', 1.1);
  }
}

export function buildRockMesh(seed: number, kind: 'asteroid' | 'ore' | 'scenery'): TriangleMesh {
  const [ore, stone] = [kind === 'ore', kind === 'scenery' ? 'chalk' : 'stone'] as const;
  const dice = createDice(seed);
  const noise = createNoise3D(() => roll(dice));
  const anywhere = (): Vertex => sphereMidpoint([roll(dice, -1), roll(dice, -1), roll(dice, -1)]);
  const chips = Array.from({ length: CHIPS }, anywhere);
  const seams = ore ? SEAMS.map((seam) => sphereMidpoint(seam, scaled(anywhere(), 0.3))) : [];
  const surface = (unit: Vertex): Vertex => {
    const swell = 1.03 + 0.09 * noise(...scaled(unit, 0.9)) + 0.05 * noise(...scaled(unit, 2.6));
    return scaled(unit, Math.min(swell, ...chips.map((chip) => 0.88 / Math.max(0.01, dot(chip, unit)))));
  };
  const mesh = new TriangleMesh();
  for (const triangle of subdivide(subdivide(icosahedron()))) {
    const face = [surface(triangle[0]), surface(triangle[1]), surface(triangle[2])] as const;
    const middle = sphereMidpoint(...triangle);
    const grain = noise(...scaled(middle, 1.9)) * 0.14 + roll(dice, 0, 0.1);
    if (seams.some((seam) => dot(seam, middle) > Math.cos(SEAM_RADIANS)))
      mesh.addTriangle(face, 'crystal', 0.58 + grain * 2);
    else mesh.addTriangle(face, stone, (ore ? 0.56 : 0.86) + grain);
  }
  for (const seam of seams) {
    const lean = scaled(sphereMidpoint(cross(seam, anywhere())), 0.6);
    growCrystal(mesh, scaled(seam, CRYSTAL.foot), sphereMidpoint(seam, scaled(lean, 0.5)), 0.64);
    growCrystal(mesh, scaled(seam, CRYSTAL.foot), sphereMidpoint(seam, scaled(lean, -1.5)), 0.58);
  }
  return mesh;
}
