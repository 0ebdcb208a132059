// Turns a design's line into points, and back.

import { TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { cellAt, DIGITS, HEADINGS, KNOT_METRES, MAX_TURN, middleOfCell } from '../../content/course-design';

export const HEADING_RADIANS = TURN / HEADINGS;
/** The step that closes a loop is whatever is left over, so it may be a little longer, shorter or sharper than the rest. */
const JOIN = { slackMetres: 110, radians: (MAX_TURN + 2) * HEADING_RADIANS };

/** A knot, and the heading of the step that reaches it. The first knot has that of the step that leaves it. */
export interface Knot extends Point {
  heading: number;
}

export function stepFrom(knot: Knot, turn: number): Knot {
  const heading = knot.heading + turn;
  return { ...offset(knot, heading * HEADING_RADIANS, KNOT_METRES), heading };
}

export function readLine(line: string): Knot[] {
  if (line === '') return [];
  let knot = { ...middleOfCell(line), heading: DIGITS.indexOf(line.charAt(2)) };
  const turns = [0, ...Array.from(line.slice(3), (digit) => DIGITS.indexOf(digit) - MAX_TURN)];
  return [knot, ...turns.map((turn) => (knot = stepFrom(knot, turn)))];
}

export function writeLine(knots: readonly Knot[]): string {
  const [first, second] = knots;
  if (!first || !second) return '';
  const turns = knots.slice(2).map(({ heading }, index) => heading - (knots[index + 1]?.heading ?? 0));
  const heading = ((first.heading % HEADINGS) + HEADINGS) % HEADINGS;
  return cellAt(first) + [heading, ...turns.map((turn) => turn + MAX_TURN)].map((one) => DIGITS.charAt(one)).join('');
}

/** How awkward a step from `last` to `first` would be. Past 1 it is too awkward to close a loop. */
export function joinStrain(last: Knot, first: Knot): number {
  const way = bearing(last, first);
  const turns = [last, first].map(({ heading }) => Math.abs(wrapAngle(way - heading * HEADING_RADIANS)));
  return Math.max(Math.abs(distance(last, first) - KNOT_METRES) / JOIN.slackMetres, Math.max(...turns) / JOIN.radians);
}

/** Each point moved toward the middle of its neighbours. The ends of an open line stay. */
export function smoothed(points: readonly Point[], loop: boolean): Point[] {
  return points.map(({ x, y }, index) => {
    if (!loop && (index === 0 || index === points.length - 1)) return { x, y };
    const [before = ORIGIN, after = ORIGIN] = [points.at(index - 1), points[(index + 1) % points.length]];
    return { x: (before.x + 2 * x + after.x) / 4, y: (before.y + 2 * y + after.y) / 4 };
  });
}
