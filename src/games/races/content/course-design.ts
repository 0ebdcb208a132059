// A course that a player has drawn, or that is made from a date. It is a few short strings, since it goes into a link.
// Stored games and links hold designs, so what a character means never changes.

import * as v from 'valibot';
import { upTo } from '@/engine/save/common-schemas';
import { clamp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { RIVAL_CLASSES } from '@/space/content/rivals';
import { WORLDS } from '@/space/content/worlds';

/** A character for each number below 64, none of which JSON has to escape. */
export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const CELL_METRES = 60;
/** The board is a square about the world's origin, with a digit for each column and each row. */
export const BOARD_METRES = CELL_METRES * DIGITS.length;
/** A line is a chain of knots, this far apart. */
export const KNOT_METRES = 200;
export const HEADINGS = DIGITS.length;
/** The most that a line turns at a knot, in headings. That is a bend of about 300 m radius, which any world's ship can take. */
export const MAX_TURN = 7;
export const DESIGN_LIMITS = { knots: 100, pad: 12, hazard: 10, rocks: 48 };

/** What stands at a knot, as a character for the right of the line, its middle and its left. */
const MARK_CHARACTERS = { ring: 'abc', pad: 'def', hazard: 'ghi' };
const NO_MARK = '.';
const MARK_KINDS = ['ring', 'pad', 'hazard'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

export interface Mark {
  kind: MarkKind;
  knot: number;
  /** 1 to the left of the line, -1 to its right, or 0. */
  side: number;
}

export function readMarks(marks: string): Mark[] {
  return marks.split('').flatMap((character, knot) => {
    const kind = MARK_KINDS.find((one) => MARK_CHARACTERS[one].includes(character));
    return kind ? [{ kind, knot, side: MARK_CHARACTERS[kind].indexOf(character) - 1 }] : [];
  });
}

export function writeMarks(marks: readonly Mark[]): string {
  return Array.from({ length: Math.max(-1, ...marks.map(({ knot }) => knot)) + 1 }, (_, knot) => {
    const mark = marks.find((one) => one.knot === knot);
    return mark ? MARK_CHARACTERS[mark.kind].charAt(mark.side + 1) : NO_MARK;
  }).join('');
}

/** The two characters of the cell nearest to a place. */
export function cellAt({ x, y }: Point): string {
  const digitOf = (metres: number): string =>
    DIGITS.charAt(clamp(Math.floor((metres + BOARD_METRES / 2) / CELL_METRES), 0, DIGITS.length - 1));
  return digitOf(x) + digitOf(y);
}

export function middleOfCell(cell: string): Point {
  const metresOf = (digit: string): number => (DIGITS.indexOf(digit) + 0.5) * CELL_METRES - BOARD_METRES / 2;
  return { x: metresOf(cell.charAt(0)), y: metresOf(cell.charAt(1)) };
}

export function cellsIn(cells: string): string[] {
  return cells.match(/../g) ?? [];
}

function isWithinLimits(marks: string): boolean {
  const kinds = readMarks(marks).map(({ kind }) => kind);
  return (['pad', 'hazard'] as const).every(
    (kind) => kinds.filter((one) => one === kind).length <= DESIGN_LIMITS[kind],
  );
}

/** The length is checked first, so that a huge string is refused unread. */
function textOf(maxLength: number, pattern: RegExp): v.GenericSchema<unknown, string> {
  return v.config(v.pipe(v.string(), v.maxLength(maxLength), v.regex(pattern)), { abortPipeEarly: true });
}

export const CourseDesignSchema = v.object({
  world: upTo(WORLDS.length),
  /** Who it is raced against, unless the race's setup says. */
  rivals: v.picklist(RIVAL_CLASSES),
  /** Empty, or the first knot's cell, the heading from it, and at each later knot the turn, from `A` (hard right) to `O`. */
  line: textOf(DESIGN_LIMITS.knots + 1, /^(?:[\w-]{3}[A-O]*)?$/),
  /** The last knot leads back to the first. */
  loop: v.boolean(),
  /** A character for each knot, up to the last that has a mark. The start and the finish are rings without one. */
  marks: v.config(v.pipe(textOf(DESIGN_LIMITS.knots, /^(?:\.*[a-i])*$/), v.check(isWithinLimits)), {
    abortPipeEarly: true,
  }),
  /** A cell for each rock. */
  rocks: textOf(2 * DESIGN_LIMITS.rocks, /^(?:[\w-]{2})*$/),
});

export type CourseDesign = v.InferOutput<typeof CourseDesignSchema>;

export const BLANK_DESIGN: Readonly<CourseDesign> = {
  world: 1,
  rivals: 'cadet',
  line: '',
  loop: false,
  marks: '',
  rocks: '',
};

/** A UTC date, as YYYY-MM-DD. */
export const DaySchema = v.pipe(v.string(), v.isoDate());
