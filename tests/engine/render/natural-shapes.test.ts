import { expect, test } from 'vitest';
import { around, facingOut, fromEndToEnd, ribbon, spike, spreadDirection } from '@/engine/render/meshes/natural-shapes';
import { evenly } from '@/engine/render/meshes/shapes';
import type { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { cross, difference, dot, rotatorOf, scaled } from '@/engine/render/meshes/vertex';

const RED = [1, 0, 0] as const;
const BLUE = [0, 0, 1] as const;
const DIRECTIONS = evenly(40, (_, index) => spreadDirection(index, 40));

function facesOf(mesh: TriangleMesh) {
  return evenly(mesh.vertexCount / 3, (_, index) => {
    const [a, b, c] = mesh.triangleAt(index);
    return { corner: a, normal: cross(difference(b, a), difference(c, a)) };
  });
}

test('a ribbon faces up whichever way it runs', () => {
  const circle = fromEndToEnd(12, (share) => [around(share * 6, 100, share * 40), RED] as const);
  for (const path of [circle, circle.toReversed()])
    expect(facesOf(ribbon(path, () => 5)).filter(({ normal }) => normal[2] > 0)).toHaveLength(24);
});

test('a spike faces outward whichever way it points, and its tip has its own colour', () => {
  for (const tip of DIRECTIONS) {
    // oxfmt-ignore
    const mesh = spike([[[0, 0, 0], RED], [tip, BLUE]], 0.2);
    const outward = facesOf(mesh).filter(({ corner, normal }) => dot(normal, difference(corner, scaled(tip, 0.3))) > 0);
    expect(outward).toHaveLength(4);
    expect([mesh.paints.slice(0, 3), mesh.paints.slice(8, 11)]).toEqual([RED, BLUE]);
  }
});

test('an upright part is turned to point along a direction', () => {
  for (const way of DIRECTIONS) expect(dot(rotatorOf(facingOut(way, 1))([0, 0, 1]), way)).toBeCloseTo(1);
});
