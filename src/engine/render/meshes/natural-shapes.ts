// Shapes for things that have grown or weathered. Their colour runs along them, and few triangles go a long way.

import { TURN } from '../../sim/maths';
import type { Finish } from '../paint-colours';
import { PALETTE, type Colour } from '../palette';
import { evenly, surface } from './shapes';
import { TriangleMesh, type Coat } from './triangle-mesh';
import { cross, difference, meanDirection, scaled, vectorSum, type Vertex } from './vertex';

export type PaintedPoint = readonly [Vertex, Colour];

/** `steps + 1` values made from shares that run evenly from 0 to 1. */
export function fromEndToEnd<Value>(steps: number, make: (share: number, index: number) => Value): Value[] {
  return evenly(steps + 1, (_, index) => make(index / steps, index));
}

export function around(angle: number, radius: number, height = 0): Vertex {
  return [radius * Math.cos(angle), radius * Math.sin(angle), height];
}

/** One of `count` directions that are spread evenly over a ball. */
export function spreadDirection(index: number, count: number): Vertex {
  const height = 1 - (2 * index + 1) / count;
  return around(index * Math.PI * (3 - Math.sqrt(5)), Math.sqrt(1 - height * height), height);
}

function coatOf(points: readonly PaintedPoint[], finish: Finish): Coat {
  const colours = new Map(points);
  return { finish, colour: (corner) => colours.get(corner) ?? PALETTE.white };
}

/** A `surface` whose every point has a colour of its own. */
export function paintedSurface(
  rows: readonly (readonly PaintedPoint[])[],
  finish: Finish,
  skin?: Parameters<typeof surface>[2],
): TriangleMesh {
  const grid = rows.map((row) => row.map(([point]) => point));
  return surface(grid, coatOf(rows.flat(), finish), skin);
}

/** A flat strip that looks up and is shaded as if round, so it passes for a pipe at a quarter of the cost. */
export function ribbon(
  path: readonly PaintedPoint[],
  halfWidth: (share: number) => number,
  finish: Finish = 'matt',
): TriangleMesh {
  const rungs = path.map(([centre, colour], index) => {
    const along = difference(path[index + 1]?.[0] ?? centre, path[index - 1]?.[0] ?? centre);
    const right = meanDirection([along[1], -along[0], 0]);
    const edge = (side: number): { point: PaintedPoint; normal: Vertex } => ({
      point: [vectorSum(centre, scaled(right, side * halfWidth(index / (path.length - 1)))), colour],
      normal: meanDirection(scaled(right, side), [0, 0, 1]),
    });
    return [edge(-1), edge(1)] as const;
  });
  const coat = coatOf(
    rungs.flat().map(({ point }) => point),
    finish,
  );
  const mesh = new TriangleMesh();
  rungs.reduce((last, next) => {
    // oxfmt-ignore
    for (const [a, b, c] of [[last[0], last[1], next[1]], [last[0], next[1], next[0]]] as const)
      mesh.addTriangle([a.point[0], b.point[0], c.point[0]], coat, 1, [a.normal, b.normal, c.normal]);
    return next;
  });
  return mesh;
}

/** A point with flat sides and no base. */
export function spike(
  [[foot, footColour], [tip, tipColour]]: readonly [PaintedPoint, PaintedPoint],
  radius: number,
  { sides = 4, finish = 'glossy' }: { sides?: number; finish?: Finish } = {},
): TriangleMesh {
  const axis = meanDirection(difference(tip, foot));
  const level = meanDirection(cross([0.01, 0.02, 1], axis));
  const up = cross(axis, level);
  const corner = (side: number): Vertex => {
    const [upward, sideways] = around((TURN * side) / sides, radius);
    return vectorSum(foot, scaled(up, upward), scaled(level, -sideways));
  };
  const coat: Coat = { finish, colour: (point) => (point === tip ? tipColour : footColour) };
  const mesh = new TriangleMesh();
  for (let side = 0; side < sides; side++) mesh.addTriangle([corner(side), corner(side + 1), tip], coat);
  return mesh;
}

/** Stands a part that was built upright at `distance` from the origin, so that it points along `direction`. */
export function facingOut(direction: Vertex, distance: number): { at: Vertex; heading: number; pitch: number } {
  const [x, y, z] = direction;
  return { at: scaled(direction, distance), heading: Math.atan2(y, x), pitch: Math.acos(z) };
}
