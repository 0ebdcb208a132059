// Simple solids, from which scenery is put together with `TriangleMesh.add`.

import earcut from 'earcut';
import { TURN } from '../../sim/maths';
import { TriangleMesh, type Coat } from './triangle-mesh';
import { cross, difference, meanDirection, scaled, vectorSum, type Vertex } from './vertex';

type Pair = readonly [number, number];
type Grid = readonly (readonly Vertex[])[];

interface Skin {
  /** Shades it as a curve, and not as facets. */
  smooth?: boolean;
  /** Joins each row's end to its start. */
  closed?: boolean;
}

/** `count` values made from shares that run evenly from 0 to just short of 1. */
export function evenly<Value>(count: number, make: (share: number, index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index / count, index));
}

/** A skin over a grid of points. Seen from outside, each row runs to the right and the next lies above it. */
export function surface(rows: Grid, coat: Coat, { smooth = false, closed = false }: Skin = {}): TriangleMesh {
  const width = rows[0]?.length ?? 0;
  const at = (row: number, column: number): Vertex =>
    rows[Math.max(0, Math.min(rows.length - 1, row))]?.[
      closed ? (column + width) % width : Math.max(0, Math.min(width - 1, column))
    ] ?? [0, 0, 0];
  const normalAt = (row: number, column: number): Vertex =>
    meanDirection(
      cross(difference(at(row, column + 1), at(row, column - 1)), difference(at(row + 1, column), at(row - 1, column))),
    );
  const mesh = new TriangleMesh();
  const addFace = (a: Pair, b: Pair, c: Pair): TriangleMesh =>
    mesh.addTriangle(
      [at(...a), at(...b), at(...c)],
      coat,
      1,
      smooth ? [normalAt(...a), normalAt(...b), normalAt(...c)] : undefined,
    );
  for (let row = 0; row < rows.length - 1; row++) {
    for (let column = 0; column < (closed ? width : width - 1); column++) {
      addFace([row, column], [row, column + 1], [row + 1, column + 1]);
      addFace([row, column], [row + 1, column + 1], [row + 1, column]);
    }
  }
  return mesh;
}

/** A flat face that looks up. Its outline goes anticlockwise. */
export function plate(outline: readonly Pair[], height: number, coat: Coat): TriangleMesh {
  const mesh = new TriangleMesh();
  const corners = earcut(outline.flat()).map((index): Vertex => [...(outline[index] ?? [0, 0]), height]);
  for (let index = 0; index < corners.length; index += 3) {
    const [a, b, c] = corners.slice(index, index + 3);
    if (a && b && c) mesh.addTriangle([a, b, c], coat);
  }
  return mesh;
}

/** An anticlockwise outline, raised from 0 to `height`, with no underside. Its top is `taper` times its foot. */
export function prism(outline: readonly Pair[], height: number, coat: Coat, taper = 1): TriangleMesh {
  const top = outline.map(([x, y]): Pair => [x * taper, y * taper]);
  const rows = [outline.map(([x, y]): Vertex => [x, y, 0]), top.map(([x, y]): Vertex => [x, y, height])];
  return surface(rows, coat, { closed: true }).add(plate(top, height, coat));
}

export function rectangle(length: number, width: number): Pair[] {
  const [x, y] = [length / 2, width / 2];
  // oxfmt-ignore
  return [[-x, -y], [x, -y], [x, y], [-x, y]];
}

export function polygon(radius: number, sides: number): Pair[] {
  return evenly(sides, (share) => [radius * Math.cos(share * TURN), radius * Math.sin(share * TURN)]);
}

/** A box that stands on the origin. */
export function block([length, width, height]: Vertex, coat: Coat, taper = 1): TriangleMesh {
  return prism(rectangle(length, width), height, coat, taper);
}

/** Turns a profile of [radius, height] round the upright axis. List it from the outer foot, up and inward. */
export function lathe(
  profile: readonly Pair[],
  sides: number,
  coat: Coat,
  { smooth = false, sweep = TURN } = {},
): TriangleMesh {
  const closed = sweep === TURN;
  const rows = profile.map(([radius, height]) =>
    evenly(closed ? sides : sides + 1, (_, side): Vertex => {
      const angle = (sweep * side) / sides;
      return [radius * Math.cos(angle), radius * Math.sin(angle), height];
    }),
  );
  return surface(rows, coat, { smooth, closed });
}

/** A pipe along a path, with open ends. Its radius may vary from the start, at 0, to the end, at 1. */
export function tube(
  path: readonly Vertex[],
  radius: number | ((share: number) => number),
  coat: Coat,
  { sides = 4, smooth = false } = {},
): TriangleMesh {
  let side: Vertex = [0.03, 0.02, 1];
  const rows = path.map((centre, index) => {
    const along = meanDirection(difference(path[index + 1] ?? centre, path[index - 1] ?? centre));
    // Each ring starts from the last one's side, so that the pipe does not twist.
    const other = meanDirection(cross(along, side));
    side = cross(other, along);
    const size = typeof radius === 'number' ? radius : radius(index / (path.length - 1));
    return polygon(size, sides).map(([a, b]) => vectorSum(centre, scaled(side, a), scaled(other, b)));
  });
  return surface(rows, coat, { smooth, closed: true });
}
