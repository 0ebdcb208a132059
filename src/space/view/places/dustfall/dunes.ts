// Tiles of dunes, in metres. Every tile's crests meet its neighbours', so that they run on without a break.

import { GRAIN_METRES } from '@/engine/render/far-view';
import { fromEndToEnd, paintedSurface, ribbon, type PaintedPoint } from '@/engine/render/meshes/natural-shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll, type Dice } from '@/engine/sim/dice';
import { lerp, TURN } from '@/engine/sim/maths';

export const TILE_METRES = 4 * GRAIN_METRES;
const CRESTS = 4;
/** Across a tile a crest climbs by two places, so it meets one that is odd or even like itself. */
export const CREST_SLOPE = 2 / CRESTS;
const STEPS = 24;
const RIPPLE_STEPS = 8;

const SAND: Colour = [0.48, 0.37, 0.29];
const TROUGH: Colour = [0.04, 0.025, 0.04];
const SHADOW: Colour = [0.08, 0.06, 0.1];
const SLIP_FACE: Colour = [0.24, 0.17, 0.2];

/** `along` runs over the tile from 0 to 1. `across` is -1 at the slip face's foot, 0 at the crest and 1 to windward. */
type Dune = (along: number, across: number) => PaintedPoint;

/** `left` gives the share of its bulk that the dune has at each point. */
function shapeDune(dice: Dice, crest: number, left: (along: number) => number): Dune {
  const [wander, swell] = [roll(dice, 0, TURN), roll(dice, 0, TURN)];
  const parity = crest % 2;
  return (along, across) => {
    // A tile is free to differ from the others only away from its edges.
    const freedom = Math.sin(along * Math.PI) ** 2;
    const bulk = left(along) * (1 + 0.3 * freedom * Math.sin(along * 8 + swell));
    const x = (along - 0.5) * TILE_METRES;
    const straight = ((crest + 0.1) / CRESTS - 0.5) * TILE_METRES + x * CREST_SLOPE;
    const line = straight + 42 * Math.sin(along * TURN + parity * 0.9) + 70 * (left(along) - 1);
    const sway = 16 * Math.sin(along * TURN * 2 + parity * 2) + 42 * freedom * Math.sin(along * 13 + wander);
    const y = lerp(line + sway * bulk, line + bulk * (across < 0 ? -105 : 290), Math.abs(across));
    const sand = mixColours(TROUGH, SAND, (1 - across) * (0.3 + 0.7 * left(along)));
    return [[x, y, 70 * bulk * (1 - Math.abs(across)) + 22 * (1 - left(along))], sand];
  };
}

/** A gentle, rippled slope in the light, a sharp crest, and a slip face in shadow. */
function buildDune(dice: Dice, dune: Dune, ripples: number): TriangleMesh {
  const row = (across: number, colour?: Colour): PaintedPoint[] =>
    fromEndToEnd(STEPS, (along) => {
      const [point, sand] = dune(along, across);
      return [point, colour ?? sand];
    });
  const mesh = paintedSurface([row(-1, SHADOW), row(0, SLIP_FACE)], 'matt', { smooth: true });
  mesh.add(paintedSurface([row(0), row(1)], 'rough', { smooth: true }));
  const start = Math.floor(roll(dice, 0, STEPS - RIPPLE_STEPS - ripples));
  for (let ripple = 1; ripple <= ripples; ripple++) {
    const path = fromEndToEnd(RIPPLE_STEPS, (share, step): PaintedPoint => {
      const [[x, y, z]] = dune((start + ripple + step) / STEPS, ripple * 0.07 + share * 0.05);
      return [[x, y, z + 5], mixColours(TROUGH, SAND, 0.95 - ripple * 0.09)];
    });
    mesh.add(ribbon(path, (share) => 4.4 * Math.sin(share * Math.PI)));
  }
  return mesh;
}

export function buildDunes(seed: number): TriangleMesh {
  const dice = createDice(seed);
  const mesh = new TriangleMesh();
  const whole = (): number => 1;
  for (let crest = 0; crest < CRESTS; crest++) mesh.add(buildDune(dice, shapeDune(dice, crest, whole), 3));
  return mesh;
}

/** A tile whose dunes dwindle to horns from both sides, and leave the sky bare between them. */
export function buildVoid(): TriangleMesh {
  const dice = createDice(5);
  const mesh = new TriangleMesh();
  // oxfmt-ignore
  const hornLengths = [[0.5, 0.44], [0.38, 0.3], [0.3, 0.4], [0.45, 0.5]] as const;
  hornLengths.forEach(([first, second], crest) => {
    const left = (along: number): number =>
      Math.max(0, 1 - (along / first) ** 2, 1 - ((1 - along) / second) ** 2) ** 2.5;
    mesh.add(buildDune(dice, shapeDune(dice, crest, left), 0));
  });
  return mesh;
}
