// The harbour's piers. Each spans a cell of a grid from corner to corner, so that they join into endless lines.

import { block, lathe } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import {
  ACROSS,
  bar,
  buildPlatform,
  containerQuay,
  DARK_STEEL,
  DECK,
  LAMP,
  litRoad,
  pair,
  row,
  solarWing,
  truss,
} from './steelwork';

export const PIER_CELL_METRES = 800;
export const PIER_DEPTH = 480;
export const HARBOUR_HEADING = Math.PI / 4;
const PIER_METRES = PIER_CELL_METRES * Math.SQRT2;

/** A lit road between two girders, with a platform for a crane at its middle. */
function buildPier(): TriangleMesh {
  return pair(truss(PIER_METRES, 34), [0, 30, 0])
    .add(litRoad(PIER_METRES, 14), { at: [0, 0, -4] })
    .add(row(buildPlatform(), 3, PIER_METRES / 2 - 34), { at: [0, 0, -14] });
}

export function buildCargoPier(): TriangleMesh {
  return buildPier()
    .add(containerQuay(8, 1), { at: [-170, 138, 0], heading: ACROSS })
    .add(containerQuay(6, 2), { at: [150, -118, 0], heading: ACROSS })
    .add(truss(300, 30), { at: [380, 190, -8], heading: ACROSS })
    .add(solarWing(6), { at: [380, 260, -16] })
    .add(solarWing(7), { at: [-340, -160, -6], heading: ACROSS });
}

export function buildFuelPier(): TriangleMesh {
  // oxfmt-ignore
  const tank = lathe([[34, -30], [34, 24], [0, 28]], 10, DECK).add(bar(5, 5, LAMP), { at: [0, 0, 30] });
  return buildPier()
    .add(truss(520, 34), { at: [-190, 20, -10], heading: ACROSS })
    .add(row(tank, 3, 76), { at: [-136, 170, -10], heading: ACROSS })
    .add(containerQuay(6, 3), { at: [-276, -180, 0] })
    .add(pair(solarWing(8), [170, 0, -6]), { at: [290, 0, 0], heading: ACROSS });
}

/** A bare pier, for the outer harbour and for quiet stretches between the busy ones. */
export function buildOuterPier(): TriangleMesh {
  return truss(PIER_METRES, 50)
    .add(row(bar(7, 4, LAMP), 14, PIER_METRES / 14), { at: [0, 0, 4] })
    .add(row(block([56, 70, 30], DECK), 2, 420), { at: [0, 0, -10] })
    .add(truss(360, 36), { at: [-210, 0, -8], heading: ACROSS })
    .add(row(bar(26, 130, DARK_STEEL), 6, 32), { at: [210, 140, -6], heading: ACROSS });
}
