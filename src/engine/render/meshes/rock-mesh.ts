// Rocks of radius about 1: a ball of triangles, pushed about by noise and chipped flat in places.

import { createNoise3D } from 'simplex-noise';
import { createDice, roll } from '../../sim/dice';
import { TURN } from '../../sim/maths';
import { TriangleMesh } from './triangle-mesh';
import { cross, dot, meanDirection, scaled, vectorSum, type Triangle, type Vertex } from './vertex';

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

/** The faces are found as the triples of neighbouring corners that run anticlockwise. */
function icosahedron(): Triangle[] {
  const corners = [1, -1].flatMap((one) =>
    [GOLDEN_RATIO, -GOLDEN_RATIO].flatMap((long) => [
      meanDirection([0, one, long]),
      meanDirection([one, long, 0]),
      meanDirection([long, 0, one]),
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
    const [ab, bc, ca] = [meanDirection(a, b), meanDirection(b, c), meanDirection(c, a)];
    return [
      [a, ab, ca],
      [b, bc, ab],
      [c, ca, bc],
      [ab, bc, ca],
    ];
  });
}

/** The faces of a ball of radius 1: 20, and four times as many at each level of detail. */
export function ballFaces(detail: number): Triangle[] {
  return detail === 0 ? icosahedron() : subdivide(ballFaces(detail - 1));
}

/** Adds a pointed prism with a partly white tip, so that ore differs in outline and glint as well as in colour. */
function growCrystal(mesh: TriangleMesh, foot: Vertex, axis: Vertex, length: number): void {
  const across = meanDirection(cross(axis, [0.3, 0.5, 0.8]));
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
    if (side % 3 === 0) mesh.addTriangle([left, right, tip], 'matt', GLINT);
    else mesh.addTriangle([left, right, tip], 'crystal', 1.1);
  }
}

export function buildRockMesh(seed: number, kind: 'asteroid' | 'ore'): TriangleMesh {
  const ore = kind === 'ore';
  const dice = createDice(seed);
  const noise = createNoise3D(() => roll(dice));
  const anywhere = (): Vertex => meanDirection([roll(dice, -1), roll(dice, -1), roll(dice, -1)]);
  const chips = Array.from({ length: CHIPS }, anywhere);
  const seams = ore ? SEAMS.map((seam) => meanDirection(seam, scaled(anywhere(), 0.3))) : [];
  const surface = (unit: Vertex): Vertex => {
    const swell = 1.03 + 0.09 * noise(...scaled(unit, 0.9)) + 0.05 * noise(...scaled(unit, 2.6));
    return scaled(unit, Math.min(swell, ...chips.map((chip) => 0.88 / Math.max(0.01, dot(chip, unit)))));
  };
  const mesh = new TriangleMesh();
  for (const triangle of ballFaces(2)) {
    const face = [surface(triangle[0]), surface(triangle[1]), surface(triangle[2])] as const;
    const middle = meanDirection(...triangle);
    const grain = noise(...scaled(middle, 1.9)) * 0.14 + roll(dice, 0, 0.1);
    if (seams.some((seam) => dot(seam, middle) > Math.cos(SEAM_RADIANS)))
      mesh.addTriangle(face, 'crystal', 0.58 + grain * 2);
    else mesh.addTriangle(face, 'stone', (ore ? 0.56 : 0.86) + grain);
  }
  for (const seam of seams) {
    const lean = scaled(meanDirection(cross(seam, anywhere())), 0.6);
    growCrystal(mesh, scaled(seam, CRYSTAL.foot), meanDirection(seam, scaled(lean, 0.5)), 0.64);
    growCrystal(mesh, scaled(seam, CRYSTAL.foot), meanDirection(seam, scaled(lean, -1.5)), 0.58);
  }
  return mesh;
}
