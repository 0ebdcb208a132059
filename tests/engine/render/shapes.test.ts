// Back faces are not drawn, so a shape that is wound the wrong way would be invisible.

import { expect, test } from 'vitest';
import { block, lathe, polygon, prism, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { bakeSilhouette, SILHOUETTE_PIXELS } from '@/engine/render/meshes/silhouette';
import { cross, difference, dot, vectorSum, scaled } from '@/engine/render/meshes/vertex';
import { pointOn, writeMatrix } from '@/engine/render/pose';

// oxfmt-ignore
const SHAPES = {
  block: block([4, 2, 2], 'matt', 0.5),
  prism: prism(polygon(2, 6), 2, 'matt'),
  lathe: lathe([[2, 0], [2, 1], [0, 2]], 12, 'matt', { smooth: true }),
  tube: tube([[-2, 0, 1], [0, 0, 1], [2, 0, 1]], 1, 'matt', { sides: 8, smooth: true }),
};

test.each(Object.keys(SHAPES))('a %s faces outward, however it is placed', (name) => {
  for (const placement of [{}, { heading: 1, pitch: 2, roll: 3, scale: [1, 2, 3] }]) {
    const mesh = new TriangleMesh().add(SHAPES[name], placement);
    const faces = Array.from({ length: mesh.vertexCount / 3 }, (_, face) => mesh.triangleAt(face));
    const middle = scaled(vectorSum(...faces.flat()), 1 / mesh.vertexCount);
    faces.forEach(([a, b, c], face) => {
      const wound = cross(difference(b, a), difference(c, a));
      expect(dot(wound, difference(scaled(vectorSum(a, b, c), 1 / 3), middle))).toBeGreaterThan(0);
      expect(dot(wound, mesh.normals.slice(face * 9, face * 9 + 3))).toBeGreaterThan(0);
    });
  }
});

test('a point on a posed model is where its instance’s matrix puts it', () => {
  const pose = { x: 5, y: -7, height: 3, radius: 20, heading: 0.7, pitch: -0.3, roll: 0.5 };
  const [point, matrix] = [[0.4, -0.8, 0.3], new Float32Array(16)];
  writeMatrix(matrix, 0, pose);
  Object.values(pointOn(pose, point)).forEach((value, axis) => {
    expect(value).toBeCloseTo(matrix[12 + axis] + dot(point, [matrix[axis], matrix[4 + axis], matrix[8 + axis]]), 4);
  });
});

test('a shadow has its model’s outline, with a soft edge', () => {
  const bar = block([4, 1, 1], 'matt');
  const pixels = bakeSilhouette(bar, bar.measure().reach);
  const middle = SILHOUETTE_PIXELS / 2;
  const at = (x, y) => pixels[(middle + y) * SILHOUETTE_PIXELS + middle + x];
  expect([at(0, 0), at(9, 0), at(0, 9), at(15, 0)]).toEqual([255, 255, 0, 0]);
  expect([at(0, 3) > 0, at(0, 3) < 255]).toEqual([true, true]);
});
