// Lightning deep in the clouds. It is dim, blue and forked, so that it is never taken for a fence's arc.

import type { FarLights } from '@/engine/render/far-lights';
import { cellNoise } from '@/engine/render/far-view';
import type { Vertex } from '@/engine/render/meshes/vertex';
import type { Colour } from '@/engine/render/palette';
import { TURN } from '@/engine/sim/maths';

const GRID = { cellMetres: 900, depth: 700 };
const CYCLE_SECONDS = 7;
/** The share of its cycle for which a cell is lit. */
const LIT_SHARE = 0.17;
const BLUE: Colour = [0.3, 0.42, 0.9];

function paintFork(lights: FarLights, from: Vertex, noise: (salt: number) => number, alpha: number): void {
  let tip = from;
  for (let step = 0; step < 6; step++) {
    const onward = (bend: number): Vertex => {
      const angle = noise(3) * TURN + bend;
      return [tip[0] + Math.cos(angle) * 46, tip[1] + Math.sin(angle) * 46, tip[2]];
    };
    const bend = (step % 2 ? 1 : -1) * noise(4 + step);
    if (step % 3 === 1) lights.beam([tip, onward(-bend - 0.6)], 3, BLUE, { alpha, taper: 1 });
    const next = onward(bend);
    lights.beam([tip, next], 5 - step * 0.5, BLUE, { alpha: alpha * (1 - step / 7) });
    tip = next;
  }
}

export function paintLightning(lights: FarLights): void {
  const { seconds, calm } = lights.view;
  if (calm) return;
  const { cellMetres, depth } = GRID;
  lights.forEachCell(cellMetres, depth, (column, row) => {
    const cycles = seconds / CYCLE_SECONDS + cellNoise(column, row, 40);
    const age = (cycles % 1) / LIT_SHARE;
    if (age > 1) return;
    const noise = (salt: number): number => cellNoise(column, row, Math.floor(cycles) * 10 + salt);
    const at: Vertex = [(column + noise(1) - 0.5) * cellMetres, (row + noise(2) - 0.5) * cellMetres, -depth];
    const strength = Math.min(age * 8, 1 - age);
    lights.glow(at, 380, BLUE, { alpha: strength * 0.28 });
    paintFork(lights, at, noise, strength ** 2 * 0.6);
  });
}
