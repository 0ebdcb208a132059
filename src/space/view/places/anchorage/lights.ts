// The harbour's floodlights, and the welders in the shipyard.

import type { FarLights } from '@/engine/render/far-lights';
import { cellNoise } from '@/engine/render/far-view';
import { rotatorOf, vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import type { Colour } from '@/engine/render/palette';
import { HEIGHT_SKEW } from '@/engine/render/pose';
import { distance } from '@/engine/sim/vector';
import { HARBOUR_HEADING, PIER_CELL_METRES, PIER_DEPTH } from './harbour';
import { onHull, platedTo, SHIPYARD, STRAKES } from './shipyard';

const FLOODLIGHT: Colour = [1, 0.66, 0.34];
const ARC_LIGHT: Colour = [0.35, 0.7, 1];
const toHarbour = rotatorOf({ heading: HARBOUR_HEADING });

/** Where a point of a model shows, when the model stands at `origin`. */
function placed(origin: Vertex, point: Vertex): Vertex {
  return vectorSum(origin, toHarbour(point), [0, point[2] * HEIGHT_SKEW, 0]);
}

function onLiner(frame: number, strake: number): Vertex {
  const [x, y, z] = onHull(frame, strake);
  return placed([SHIPYARD.x, SHIPYARD.y, -SHIPYARD.depth], [-x, -y, z]);
}

export function paintHarbourLights(lights: FarLights): void {
  const { seconds, calm } = lights.view;
  lights.forEachCell(PIER_CELL_METRES, PIER_DEPTH, (column, row) => {
    const pier = { x: column * PIER_CELL_METRES, y: row * PIER_CELL_METRES };
    if (distance(pier, SHIPYARD) < SHIPYARD.radius) return;
    const origin: Vertex = [pier.x, pier.y, -PIER_DEPTH];
    lights.glow(placed(origin, [-190, 90, 0]), 230, FLOODLIGHT, { alpha: 0.17 });
    lights.glow(placed(origin, [150, -60, 0]), 170, FLOODLIGHT, { alpha: 0.14 });
    lights.glow(placed(origin, [550, 0, 0]), 170, ARC_LIGHT, { alpha: 0.2 });
  });

  for (const frame of [-9, 11]) lights.glow(onLiner(frame, 5), 240, FLOODLIGHT, { alpha: 0.13 });
  for (let strake = 0; strake < STRAKES; strake++) {
    const flicker = calm ? 0.6 : 0.5 + 0.5 * cellNoise(Math.floor(seconds * 9), strake, 0);
    const alpha = Math.max(0, Math.sin(seconds * 0.7 + strake * 2.4)) * flicker;
    const [x, y, z] = onLiner(platedTo(strake) - 2, strake + 0.5);
    lights.glow([x, y, z], 55, ARC_LIGHT, { alpha: alpha * 0.4 });
    // oxfmt-ignore
    lights.beam([[x - 22, y, z], [x + 22, y, z]], 3, ARC_LIGHT, { alpha });
  }
}
