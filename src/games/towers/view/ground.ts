// A map's ground: raised plates to build on, and a road sunk between them, with lit kerbs.

import * as drawings from './drawings';
import type { Point } from '@/engine/sim/vector';
import { cycleThemes, type CabinetPaintContext } from '@/engine/cabinet/view';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { dimColour, PALETTE } from '@/engine/render/palette';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { MAPS } from '../content/maps';
import { centreOf, FIELD, groundAt, SQUARE_SIZE, SQUARES, type Square } from '../sim/grid';
import { environmentOf } from '@/space/view/world-environments';
import { poseAt } from '@/engine/render/pose';

/** Sprites that lie on the plates, under what stands on them. */
const GROUND_HEIGHT = -4;
const RADIUS = SQUARE_SIZE / 2;
const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** One theme for each map. The plates are all cool and dark, since creeps are warm and towers pale. */
const THEMES = [
  { sky: () => environmentOf(1), plate: [0.17, 0.33, 0.56], rim: PALETTE.friend },
  { sky: () => environmentOf(2), plate: [0.11, 0.33, 0.37], rim: PALETTE.current },
  { sky: () => environmentOf(4), plate: [0.32, 0.24, 0.56], rim: PALETTE.emp },
  { sky: () => environmentOf(5), plate: [0.16, 0.33, 0.27], rim: PALETTE.ore },
  { sky: () => environmentOf(6), plate: [0.24, 0.37, 0.5], rim: PALETTE.stasis },
  { sky: () => environmentOf(8), plate: [0.24, 0.26, 0.5], rim: PALETTE.lightning },
] as const;

export const sceneryOfMap = cycleThemes({ field: FIELD, scroll: 0, drawings }, THEMES);

function kerbsOf(course: number): [Point, Point][] {
  const sunk = (square: Square): boolean => ['road', 'entrance', 'exit'].includes(groundAt(course, square));
  return SQUARES.filter(sunk).flatMap((square) => {
    const { x, y } = centreOf(square);
    return NEIGHBOURS.filter(([across, up]) => !sunk({ column: square.column + across, row: square.row + up })).map(
      ([across, up]): [Point, Point] => [
        { x: x + (across - up) * RADIUS, y: y + (up - across) * RADIUS },
        { x: x + (across + up) * RADIUS, y: y + (up + across) * RADIUS },
      ],
    );
  });
}

const KERBS = MAPS.map((_, index) => kerbsOf(index + 1));

/** Leaves `sprites.height` at the ground's height. */
export function drawGround({ models, sprites, seconds }: CabinetPaintContext, course: number): void {
  const { plate, rim } = THEMES[(course - 1) % THEMES.length] ?? THEMES[0];
  const [x, y] = [FIELD.width / 2, FIELD.height / 2];
  sprites.height = LAYER_HEIGHT.under;
  sprites.quad({ x, y, angle: 0, length: x, width: y }, SPRITE_SHAPE.pane).tint(dimColour(plate, 0.16), 0.8);
  sprites.height = GROUND_HEIGHT;
  for (const [from, to] of KERBS[course - 1] ?? []) sprites.beam(from, to, 4.5).tint(rim, 0.9);
  for (const square of SQUARES) {
    const ground = groundAt(course, square);
    const at = { ...centreOf(square), radius: RADIUS };
    if (ground === 'floor' || ground === 'pad') {
      models.draw('floorTile', poseAt({ ...at, radius: RADIUS * 0.97 }, { height: -8 }), {
        colour: dimColour(plate, (square.column + square.row) % 2 ? 1 : 0.86),
        amount: TINT_MULTIPLY,
      });
    } else if (ground === 'rock') {
      models.draw(
        'asteroid',
        poseAt({ ...at, radius: RADIUS * 0.95 }, { heading: at.x, roll: at.y, pitch: at.x + at.y }),
      );
    } else if (ground !== 'road') {
      const colour = ground === 'entrance' ? PALETTE.hostile : PALETTE.health;
      models.draw('portal', poseAt(at, { heading: seconds * (ground === 'exit' ? 0.6 : -1.4) }), {
        colour,
        amount: TINT_MULTIPLY,
      });
      sprites.glow(at, SQUARE_SIZE, 0.3).tint(colour, 0.8);
    }
  }
}
