// Slow searchlights. They are broad, pale and soft, so that they are never taken for a rail's line of fire.

import type { FarLights } from '@/engine/render/far-lights';
import { cellNoise } from '@/engine/render/far-view';
import type { Vertex } from '@/engine/render/meshes/vertex';
import type { Colour } from '@/engine/render/palette';
import { TURN } from '@/engine/sim/maths';

const GRID = { cellMetres: 1050, depth: 620 };
const PALE: Colour = [0.5, 0.72, 0.85];
const REACH_METRES = 1000;

export function paintSearchlight(lights: FarLights, from: Vertex, angle: number): void {
  // Three beams side by side make one that widens.
  for (const fan of [-0.05, 0, 0.05]) {
    const to: Vertex = [
      from[0] + Math.cos(angle + fan) * REACH_METRES,
      from[1] + Math.sin(angle + fan) * REACH_METRES,
      from[2] + 60,
    ];
    lights.beam([from, to], 42, PALE, { alpha: 0.1, taper: 1 });
  }
  lights.glow(from, 110, PALE, { alpha: 0.16 });
}

export function paintSearchlights(lights: FarLights): void {
  const { cellMetres, depth } = GRID;
  lights.forEachCell(cellMetres, depth, (column, row) => {
    const noise = (salt: number): number => cellNoise(column, row, 50 + salt);
    if (noise(0) > 0.33) return;
    const from: Vertex = [(column + noise(1) - 0.5) * cellMetres, (row + noise(2) - 0.5) * cellMetres, -depth];
    paintSearchlight(lights, from, noise(3) * TURN + Math.sin(lights.view.seconds * 0.13 + noise(4) * TURN));
  });
}
