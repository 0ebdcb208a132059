// Rime's rocks: dark stone under snow. They are grey and blunt, where the ice that bursts is blue and all points.

import { spike, spreadDirection } from '@/engine/render/meshes/natural-shapes';
import { ballFaces } from '@/engine/render/meshes/rock-mesh';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { dot, meanDirection, scaled, vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import type { Colour } from '@/engine/render/palette';
import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import type { Place } from '../place';

const SNOW: Colour = [0.76, 0.76, 0.78];
const DRIFT: Coat = { finish: 'matt', colour: SNOW };

/** A chipped stone, with snow lying thick wherever `snowAt` is above 0, and frost spikes blown out of the snow. */
function snowyStone(faces: number, snowAt: (way: Vertex) => number, spikes = 9): TriangleMesh {
  const chips = Array.from({ length: faces }, (_, index) => spreadDirection(index, faces));
  const stoneAt = (way: Vertex): number => Math.min(1.06, ...chips.map((chip) => 0.8 / Math.max(0.01, dot(chip, way))));
  const mesh = new TriangleMesh();
  const stone = (way: Vertex): Vertex => scaled(way, stoneAt(way));
  const snow = (way: Vertex): Vertex => scaled(way, snowAt(way) > 0.12 ? stoneAt(way) + 0.1 : stoneAt(way));
  for (const face of ballFaces(2)) {
    const [a, b, c] = face;
    if (face.some((way) => snowAt(way) > 0.12)) mesh.addTriangle([snow(a), snow(b), snow(c)], DRIFT);
    else mesh.addTriangle([stone(a), stone(b), stone(c)], 'stone', 0.9 + 0.1 * Math.sin(dot(a, [9, 5, 7])));
  }
  const roots = Array.from({ length: 60 }, (_, index) => spreadDirection(index, 60));
  for (const root of roots.filter((way) => Math.abs(snowAt(way)) < 0.16).slice(0, spikes)) {
    const tip = scaled(meanDirection(vectorSum(root, [0, 0, -0.4])), 1.24);
    // oxfmt-ignore
    mesh.add(spike([[scaled(root, 0.78), SNOW], [tip, SNOW]], 0.2, { sides: 3 }));
  }
  return mesh;
}

export function buildRocks(): ReturnType<Place['buildRocks']> {
  return {
    asteroids: [
      snowyStone(9, ([x, y, z]) => z - 0.25 + 0.3 * Math.sin(x * 4 + y * 3)),
      snowyStone(12, ([x, y, z]) => Math.abs(z + x * y) - 0.62),
      snowyStone(8, ([x, y, z]) => x * y * z * 5 - 0.25),
    ],
    ore: withOreCrystals(snowyStone(11, ([, , z]) => z - 0.5, 0)),
  };
}
