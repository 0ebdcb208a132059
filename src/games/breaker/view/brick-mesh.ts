// A plain brick, cut like a gem. It is grey, to be dyed in its level's colour, and dark enough for the ball to light.

import { inset } from '@assets/sprites/outlines';
import { boxAt } from '@/engine/cabinet/structure';
import { plate, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, PALETTE } from '@/engine/render/palette';
import { BRICK } from '../content/dimensions';

const GAP = 4;
const BEVEL = 7.5;
const [FOOT, SHOULDER, TOP] = [-7, -1, 6];

/** Like a drawing, it lies across the screen when it heads up. */
export function buildBrick(): TriangleMesh {
  const edge = boxAt([0, 0], BRICK.width - GAP, BRICK.height - GAP, 5);
  const crown = boxAt([0, 0], BRICK.width - GAP - 2 * BEVEL, BRICK.height - GAP - 2 * BEVEL, 1.5);
  const ring = (corners: typeof edge, height: number): Vertex[] => corners.map(([x, y]) => [x, y, height]);
  const glaze: Coat = { finish: 'glossy', colour: ([, y]) => dimColour(PALETTE.white, 0.72 + y * 0.008) };
  const core: Coat = { finish: 'glowing', colour: ([, y]) => dimColour(PALETTE.white, 0.8 + y * 0.08) };
  const brick = surface([ring(edge, FOOT), ring(edge, SHOULDER), ring(crown, TOP)], glaze, { closed: true })
    .add(plate(crown, TOP, glaze))
    .add(plate(boxAt([0, 0], 42, 6, 2), TOP + 0.2, core))
    .add(plate(inset(edge, -1.5), FOOT, 'rim'));
  return new TriangleMesh().add(brick, { scale: 2 / BRICK.width, heading: -Math.PI / 2 });
}
