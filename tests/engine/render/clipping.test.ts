import { expect, test } from 'vitest';
import { clipPolygon } from '@/engine/render/meshes/clipping';

// oxfmt-ignore
const SQUARE = [[0, 0, 0], [4, 0, 8], [4, 4, 8], [0, 4, 0]] as const;

test('a clipped polygon ends at the cut, and keeps the order of its corners', () => {
  // oxfmt-ignore
  expect(clipPolygon(SQUARE, ([x]) => 1 - x)).toEqual([[0, 0, 0], [1, 0, 2], [1, 4, 2], [0, 4, 0]]);
});

test('a polygon that the cut misses is kept whole or lost whole', () => {
  expect(clipPolygon(SQUARE, ([x]) => 5 - x)).toEqual(SQUARE);
  expect(clipPolygon(SQUARE, ([x]) => x - 5)).toEqual([]);
});
