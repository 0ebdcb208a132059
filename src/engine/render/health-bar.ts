import type { Point } from '../sim/vector';
import type { Sprites } from './sprites';
import type { Colour } from './palette';

const BACKGROUND_COLOUR: Colour = [0.16, 0.18, 0.26];
/** The border's thickness, as a share of the bar's height. */
const BORDER = 0.5;

/** The fill never shrinks below a dot, so the last point of health still shows. */
export function drawHealthBar(
  sprites: Sprites,
  bar: Point & { width: number; height: number },
  share: number,
  colour: Colour,
): void {
  const { x, y, width, height } = bar;
  const filled = Math.max(height, width * share);
  sprites.plate(bar, width + height * BORDER, height * (1 + BORDER)).tint(BACKGROUND_COLOUR, 0.9);
  sprites.plate({ x: x - (width - filled) / 2, y }, filled, height).tint(colour);
}
