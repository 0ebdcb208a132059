// What a newcomer is shown before the first wave: which portal is which, and a good square to build on.

import type { Colour } from '../../../content/looks';
import { clamp } from '../../../core/maths';
import { distance, type Point } from '../../../core/vector';
import type { Canvas } from '../../../view/cabinet';
import { INK } from '../../../view/palette';
import { centreOf, endOf, SQUARES } from '../rules/maps';
import { whyRefused } from '../rules/orders';
import { SQUARE, type Square, type TowersState } from '../rules/state';
import { TOWERS } from '../rules/tables';
import { routeOf } from '../rules/ways';
import { FIELD } from './ground';

const TAG = { height: 17, perLetter: 7.6, padding: 12, away: 31 };

/** Whether a tower could stand there, whatever the gold in hand. */
export function isFree(state: TowersState, square: Square): boolean {
  return whyRefused({ ...state, gold: Infinity }, { type: 'build', kind: 'laser', ...square }) === null;
}

/** The free square beside the creeps' way that has most of it in range. Of equals, the nearest the field's middle. */
export function goodSquare(state: TowersState): Square | undefined {
  const route = routeOf(state);
  const middle = { x: FIELD.width / 2, y: FIELD.height / 2 };
  const worthOf = (at: Point): number => {
    const gaps = route.map((step) => distance(step, at));
    const covered = gaps.includes(0) ? 0 : gaps.filter((gap) => gap <= TOWERS.missile.tiers[0].range).length;
    return covered - distance(at, middle) / FIELD.height;
  };
  return SQUARES.map((square) => ({ square, worth: worthOf(centreOf(square)) }))
    .toSorted((a, b) => b.worth - a.worth)
    .find(({ square }) => isFree(state, square))?.square;
}

/** Beside its square, on the side toward the middle. */
function drawTag({ sprites }: Canvas, square: Square, text: string, colour: Colour): void {
  const { x, y } = centreOf(square);
  const width = text.length * TAG.perLetter + TAG.padding;
  const at = { x: clamp(x, width / 2, FIELD.width - width / 2), y: y + Math.sign(FIELD.height / 2 - y) * TAG.away };
  sprites.plate(at, width + 2, TAG.height + 2).tint(colour);
  sprites.plate(at, width, TAG.height).tint(INK.night);
  sprites.text({ ...at, radius: TAG.height * 0.46 }, text, colour, 1);
}

export function drawAdvice(canvas: Canvas, { course, towers }: TowersState, square: Square | undefined): void {
  const { sprites, seconds } = canvas;
  drawTag(canvas, endOf(course, 'entrance'), 'Enemies enter', [1, 0.5, 0.45]);
  drawTag(canvas, endOf(course, 'exit'), 'Keep them out', INK.health);
  if (!square) return;
  const at = centreOf(square);
  sprites
    .ring({ ...at, radius: SQUARE * (0.4 + 0.04 * Math.sin(seconds * 4)) }, { width: 2.5, haze: 8 })
    .tint(INK.goal);
  sprites.text({ ...at, radius: SQUARE * 0.4 }, '+', INK.goal, 1);
  if (towers.length === 0) drawTag(canvas, square, 'Build here', INK.goal);
}
