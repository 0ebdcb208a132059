import { expect, test } from 'vitest';
import { evenly } from '@/engine/render/meshes/shapes';
import type { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { buildDunes, buildVoid, TILE_METRES } from '@/space/view/places/dustfall/dunes';

/** The points of the ground on one side of a tile, each moved by whole tiles into the same one. */
function edgeOf(tile: TriangleMesh, side: number) {
  const corners = evenly(tile.vertexCount / 3, (_, index) => tile.triangleAt(index)).flat();
  const onEdge = corners.filter(([x]) => x === (side * TILE_METRES) / 2);
  return new Set(onEdge.map(([, y, z]) => `${((y + 2 * TILE_METRES) % TILE_METRES).toFixed(2)} ${Math.round(z) + 0}`));
}

test('any two tiles of dunes meet without a step', () => {
  const tiles = [buildDunes(1), buildDunes(2), buildVoid()];
  for (const left of tiles) {
    expect(edgeOf(left, 1).size).toBe(12);
    for (const right of tiles) expect(edgeOf(left, 1)).toEqual(edgeOf(right, -1));
  }
});
