// Dunes, in metres. Their crests run along x, and the wind and the light both come from the side of positive y.

import { fromEndToEnd, paintedSurface, ribbon } from '@/engine/render/meshes/natural-shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll, type Dice } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';

const SAND: Colour = [0.5, 0.35, 0.21];
const TROUGH: Colour = [0.085, 0.05, 0.06];
const SHADOW: Colour = [0.09, 0.055, 0.07];
const CREST_GAP_METRES = 190;

/** A gentle lit slope, a sharp crest and a slip face in shadow. It tapers to a horn at each end. */
function dune(dice: Dice, length: number, { stepMetres = 36, ripples = 5 }): TriangleMesh {
  const [phase, swell] = [roll(dice, 0, 1.6), roll(dice, 0, TURN)];
  const steps = Math.round(length / stepMetres);
  /** `across` runs from the foot of the slip face at -1, over the crest at 0, to the windward foot at 1. */
  const pointAt = (along: number, across: number): Vertex => {
    const x = (along - 0.5) * length;
    const bulk = (1 - (2 * along - 1) ** 2) ** 0.6 * (1 + 0.2 * Math.sin(x / 120 + swell));
    const line = 40 * Math.sin(x / 170 + phase) + 50 * bulk;
    const crest = line + 34 * bulk * Math.sin(x / 72 + swell);
    const foot = line + bulk * (across < 0 ? -90 : 240);
    return [x, crest + (foot - crest) * Math.abs(across), 62 * bulk * (1 - Math.abs(across))];
  };
  const sandAt = (along: number, across: number): Colour =>
    mixColours(TROUGH, SAND, (1 - across) * Math.min(1, Math.sin(along * Math.PI) * 1.25) ** 1.5);
  const row = (across: number, colour?: Colour): [Vertex, Colour][] =>
    fromEndToEnd(steps, (along) => [pointAt(along, across), colour ?? sandAt(along, across)]);
  const mesh = paintedSurface([row(-1, SHADOW), row(0, [0.2, 0.13, 0.17])], 'matt', { smooth: true });
  mesh.add(paintedSurface([row(0), row(1)], 'rough', { smooth: true }));
  const start = Math.floor(roll(dice, 0.12, 0.45) * steps);
  for (let ripple = 1; ripple <= ripples; ripple++) {
    const path = fromEndToEnd(8, (share, step): [Vertex, Colour] => {
      const [along, across] = [Math.min(1, (start + ripple + step) / steps), ripple * 0.065 + share * 0.07];
      const [x, y, z] = pointAt(along, across);
      return [[x, y, z + 4], mixColours(sandAt(along, across), SHADOW, 0.2)];
    });
    mesh.add(ribbon(path, (share) => 3.4 * Math.sin(share * Math.PI)));
  }
  return mesh;
}

/** Dunes side by side, which make a rough disc. */
export function duneField(seed: number, count: number, detail: Parameters<typeof dune>[2] = {}): TriangleMesh {
  const dice = createDice(seed);
  const mesh = new TriangleMesh();
  for (let index = 0; index < count; index++) {
    const offset = index - (count - 1) / 2;
    const length = count * CREST_GAP_METRES * 1.35 * Math.sqrt(1 - ((1.6 * offset) / count) ** 2);
    mesh.add(dune(dice, length, detail), { at: [roll(dice, -80, 80), offset * CREST_GAP_METRES - 90, 0] });
  }
  return mesh;
}
