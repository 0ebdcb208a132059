// A level that a player has made, and whether it can be played.

import * as v from 'valibot';
import type { DesignFault } from '@/engine/game/rules';
import { upTo } from '@/engine/save/common-schemas';
import { brickCentre, COLUMNS } from '../content/dimensions';
import { COLOURS_BY_HITS, MARKS } from '../content/marks';
import type { PerkId } from '../content/perks';

export const DESIGN_ROWS = 16;
export const DESIGN_CELLS = COLUMNS * DESIGN_ROWS;
export const DESIGN_WORLDS = 8;
/** The perks that a level can be built around. */
// oxfmt-ignore
export const DESIGN_PERKS = ['drill', 'ember', 'cannons', 'lightning', 'domino', 'mirror', 'streak'] as const satisfies readonly PerkId[];
export const DESIGN_PERK_RANK = 2;
const DESIGN_MARKS = [...COLOURS_BY_HITS, MARKS.empty, MARKS.steel, MARKS.explosive].join('');

export const DesignSchema = v.object({
  /** One mark for each cell, row by row from the top. */
  cells: v.pipe(
    v.string(),
    v.check((cells) => cells.length === DESIGN_CELLS && cells.split('').every((mark) => DESIGN_MARKS.includes(mark))),
  ),
  world: upTo(DESIGN_WORLDS),
  /** The perk that its players hold. */
  perk: v.nullable(v.picklist(DESIGN_PERKS)),
  /** The editor repeats each stroke on the other side. Play ignores it. */
  mirrored: v.boolean(),
});

export type Design = v.InferOutput<typeof DesignSchema>;

export function rowsOfDesign({ cells }: Design): string[] {
  return Array.from({ length: DESIGN_ROWS }, (_, row) => cells.slice(row * COLUMNS, (row + 1) * COLUMNS));
}

export function placeOfCell(cell: number): { column: number; row: number } {
  return { column: cell % COLUMNS, row: Math.floor(cell / COLUMNS) };
}

export function isBreakableMark(mark: string): boolean {
  return mark !== MARKS.empty && mark !== MARKS.steel;
}

/** The cells that can be come at from `cell`: across a side by a ball, and across a corner too by a blast. */
function neighboursOf(cell: number, acrossCorners: boolean): number[] {
  const { column, row } = placeOfCell(cell);
  return [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1]
      .filter((across) => acrossCorners || across === 0 || down === 0)
      .filter((across) => column + across >= 0 && column + across < COLUMNS)
      .map((across) => (row + down) * COLUMNS + column + across),
  );
}

/** Spreads from some cells to all that `next` leads to. */
function flood(from: readonly number[], next: (cell: number) => number[]): Set<number> {
  const reached = new Set(from);
  for (const cell of reached) for (const other of next(cell)) reached.add(other);
  return reached;
}

/** The bricks that neither a ball nor a blast could ever reach. */
export function sealedCells(design: Design): number[] {
  // There is open space above the rows and below them.
  const cells = MARKS.empty.repeat(COLUMNS) + design.cells + MARKS.empty.repeat(COLUMNS);
  const isOpen = (cell: number): boolean => (cells[cell] ?? MARKS.steel) !== MARKS.steel;
  const byBall = flood([cells.length - 1], (cell) => neighboursOf(cell, false).filter(isOpen));
  const byBlast = flood([...byBall], (cell) =>
    cells[cell] === MARKS.explosive ? neighboursOf(cell, true).filter(isOpen) : [],
  );
  return design.cells
    .split('')
    .flatMap((mark, cell) => (isBreakableMark(mark) && !byBlast.has(cell + COLUMNS) ? [cell] : []));
}

export function faultOfDesign(design: Design): DesignFault | null {
  if (!design.cells.split('').some(isBreakableMark)) return { id: 'empty' };
  const [sealed] = sealedCells(design);
  return sealed === undefined ? null : { id: 'sealed', at: brickCentre(placeOfCell(sealed)) };
}
