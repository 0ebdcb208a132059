// What a newcomer is shown before the first wave: which portal is which, and a good square to build on.

import { clamp } from '@/engine/sim/maths';
import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { centreOf, FIELD, SQUARE_SIZE, type Square } from '../sim/grid';
import { mapOf } from '../sim/map';
import type { TowersState } from '../sim/state';
import { t } from '@/engine/i18n/messages';

const TAG = { height: 17, perLetter: 7.6, padding: 12, away: 31 };

/** `side` is 1 for above its square, and -1 for below. */
function drawTag(
  { sprites }: CabinetPaintContext,
  { side, ...square }: Square & { side: number },
  text: string,
  colour: Colour,
): void {
  const { x, y } = centreOf(square);
  const width = text.length * TAG.perLetter + TAG.padding;
  const at = { x: clamp(x, width / 2, FIELD.width - width / 2), y: y + side * TAG.away };
  sprites.plate(at, width + 2, TAG.height + 2).tint(colour);
  sprites.plate(at, width, TAG.height).tint(PALETTE.night);
  sprites.text({ ...at, radius: TAG.height * 0.46 }, text, colour, 1);
}

export function drawHints(context: CabinetPaintContext, state: TowersState, square: Square | undefined): void {
  const { sprites, seconds } = context;
  const { entrance, exit } = mapOf(state);
  drawTag(context, { ...entrance, side: entrance.row === 0 ? 1 : -1 }, t('Enemies enter'), [1, 0.5, 0.45]);
  drawTag(context, { ...exit, side: exit.row === 0 ? 1 : -1 }, t('Keep them out'), PALETTE.health);
  if (!square) return;
  const at = centreOf(square);
  sprites
    .ring({ ...at, radius: SQUARE_SIZE * (0.4 + 0.04 * Math.sin(seconds * 4)) }, { width: 2.5, haze: 8 })
    .tint(PALETTE.goal);
  sprites.text({ ...at, radius: SQUARE_SIZE * 0.4 }, '+', PALETTE.goal, 1);
  if (state.towers.length === 0) drawTag(context, { ...square, side: 1 }, t('Build here'), PALETTE.goal);
}
