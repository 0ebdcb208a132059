// Terraces of close-packed basalt columns.

import { cellNoise } from '@/engine/render/far-view';
import { evenly } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { meanDirection, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { clamp, TURN } from '@/engine/sim/maths';

/** From a column's middle to a corner. */
const RADIUS_METRES = 39;
const STEP_METRES = 36;
const CLIFF_METRES = 210;
const BASALT: Colour = [0.13, 0.165, 0.215];
const FLANK: Colour = [0.06, 0.085, 0.115];
/** The light of the mist in the chasms, on the feet of the cliffs. */
const MIST: Colour = [0.03, 0.11, 0.13];
const EDGE: Coat = { finish: 'matt', colour: [0.5, 0.68, 0.72] };
/** The neighbour across each side of a column, in the grid's slanting axes. */
// oxfmt-ignore
const NEIGHBOURS = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]] as const;

function middleOf(column: number, row: number): [number, number] {
  return [1.5 * RADIUS_METRES * column, Math.sqrt(3) * RADIUS_METRES * (row + column / 2)];
}

function wayTo(corner: number): [number, number] {
  return [Math.cos((corner * TURN) / 6), Math.sin((corner * TURN) / 6)];
}

/** A ridge that climbs in steps to its crest. Its outline is a ragged ellipse of these half sizes, in metres. */
export function buildTerrace(seed: number, halfLength: number, halfWidth: number): TriangleMesh {
  const heightOf = (column: number, row: number): number | undefined => {
    const [x, y] = middleOf(column, row);
    const inland = 1 - Math.hypot(x / halfLength, (y + 40 * Math.sin(x / 90 + seed)) / halfWidth);
    const luck = cellNoise(column, row, seed);
    return inland > luck * 0.2 ? STEP_METRES * (Math.round(inland * 4 + luck * 0.8) + luck * 0.7) : undefined;
  };
  const mesh = new TriangleMesh();
  const addColumn = (column: number, row: number, top: number): void => {
    const [x, y] = middleOf(column, row);
    const cornerAt = (corner: number, height: number, size = 1): Vertex => {
      const [across, up] = wayTo(corner);
      return [x + across * RADIUS_METRES * size, y + up * RADIUS_METRES * size, height];
    };
    const addCap = (height: number, size: number, coat: Coat, normalAt: (corner: number) => Vertex): void => {
      // oxfmt-ignore
      for (const [a, b, c] of [[0, 2, 4], [0, 1, 2], [2, 3, 4], [4, 5, 0]] as const)
        mesh.addTriangle([cornerAt(a, height, size), cornerAt(b, height, size), cornerAt(c, height, size)], coat, 1, [normalAt(a), normalAt(b), normalAt(c)]);
    };
    const noise = (salt: number): number => cellNoise(column, row, seed + salt);
    // A dished face slides its gleam across each column. The cap under it shows only as a lit edge.
    const face: Coat = { finish: 'glossy', colour: dimColour(BASALT, 0.55 + top / 220 + noise(1) * 0.3) };
    addCap(top + 1, 0.9, face, (corner) => {
      const [across, up] = wayTo(corner);
      return meanDirection([(noise(2) - 0.5) * 0.5 - across * 0.2, (noise(3) - 0.5) * 0.5 - up * 0.2, 1]);
    });
    addCap(top, 1, EDGE, (corner) => meanDirection([...wayTo(corner), 0.25]));
    NEIGHBOURS.forEach(([across, up], side) => {
      const foot = heightOf(column + across, row + up) ?? -CLIFF_METRES;
      if (foot >= top) return;
      const colour = ([, , z]: Vertex): Colour =>
        dimColour(mixColours(FLANK, MIST, clamp((top - z) / CLIFF_METRES, 0, 1)), 0.45 + (side % 3) * 0.45);
      const [left, right] = [cornerAt(side, foot), cornerAt(side + 1, top)];
      mesh.addTriangle([left, cornerAt(side + 1, foot), right], { finish: 'glowing', colour });
      mesh.addTriangle([left, right, cornerAt(side, top)], { finish: 'glowing', colour });
    });
  };
  const steps = evenly(17, (_, step) => step - 8);
  for (const column of steps) {
    for (const row of steps) {
      const top = heightOf(column, row);
      if (top !== undefined) addColumn(column, row, top);
    }
  }
  return mesh;
}
