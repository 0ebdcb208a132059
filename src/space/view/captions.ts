// Text fixed in the world. It is drawn above rocks, and fades while a ship flies through it.

import { length, inverseLerp } from '@/engine/sim/maths';
import type { Circle, Point } from '@/engine/sim/vector';
import { isAnchored } from '../sim/body-kinds';
import type { Ship } from '../sim/state';
import { dimColour, PALETTE } from '@/engine/render/palette';
import { LAYER_HEIGHT, type SpriteStyle } from '@/engine/render/sprites';
import type { FlightFrame } from './flight-frame';

export const LINE_PIXELS = 17;
/** About half a letter's width, as a share of half its height. */
const LETTER_SHARE = 0.55;
const MIN_ALPHA = 0.15;

/** Draws one line. The radius of `place` is half the line's height. */
export function drawCaptionLine(frame: FlightFrame, place: Circle, text: string, style: SpriteStyle): void {
  const { sprites, scene } = frame;
  const { player, raiders, crafts } = scene.flight;
  const halfWidth = text.length * place.radius * LETTER_SHARE;
  const thinnest = (clear: number, ship: Ship): number => {
    if (ship.hull <= 0 || ship.kind === 'drone' || isAnchored(ship)) return clear;
    const away = length(Math.max(0, Math.abs(ship.x - place.x) - halfWidth), ship.y - place.y);
    return Math.min(clear, inverseLerp(away, ship.radius, ship.radius * 1.6));
  };
  const clear = crafts.reduce(thinnest, raiders.reduce(thinnest, thinnest(1, player)));
  const { height } = sprites;
  sprites.height = LAYER_HEIGHT.over;
  sprites.text(place, text, style.colour, (style.alpha ?? 1) * (MIN_ALPHA + (1 - MIN_ALPHA) * clear));
  sprites.height = height;
}

/** Draws a name with smaller lines under it, at the same screen size at any zoom. */
export function drawCaption(frame: FlightFrame, at: Point, lines: readonly string[], style: SpriteStyle): void {
  const line = LINE_PIXELS * frame.camera.metresPerPixel;
  lines.forEach((text, index) => {
    const place = { x: at.x, y: at.y - index * line * 0.95, radius: line * (index === 0 ? 0.62 : 0.48) };
    drawCaptionLine(frame, place, text, index === 0 ? style : { ...style, colour: dimColour(PALETTE.white, 0.9) });
  });
}
