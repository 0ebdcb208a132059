// A ball of triangles, from which rocks are shaped.

import { cross, dot, meanDirection, type Triangle, type Vertex } from './vertex';

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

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
