// Which cells a stroke crosses, and what the tools make of them.

import { lerp } from '@/engine/sim/maths';
import { distance, type Point } from '@/engine/sim/vector';
import { BRICK, COLUMNS, HEADROOM } from '../content/dimensions';
import { COLOURS_BY_HITS, MARKS, readColouredMark } from '../content/marks';
import { DESIGN_ROWS, placeOfCell, type Design } from '../sim/design';

/** The board shows the room above the rows, and a strip below them for the platform. */
export const BOARD = {
  width: COLUMNS * BRICK.width,
  height: HEADROOM + (DESIGN_ROWS + 2) * BRICK.height,
  step: BRICK.height,
};
/** A stroke is followed in steps short enough to miss no cell. */
const SAMPLE_STEP = BRICK.height / 3;

/** The top left corner of a cell, on the board. */
export function cornerOfCell(cell: number): Point {
  const { column, row } = placeOfCell(cell);
  return { x: column * BRICK.width, y: HEADROOM + row * BRICK.height };
}

function cellAt({ x, y }: Point): number[] {
  const [column, row] = [Math.floor(x / BRICK.width), Math.floor((y - HEADROOM) / BRICK.height)];
  return column >= 0 && column < COLUMNS && row >= 0 && row < DESIGN_ROWS ? [row * COLUMNS + column] : [];
}

function mirrorOfCell(cell: number): number {
  const { column } = placeOfCell(cell);
  return cell + COLUMNS - 1 - 2 * column;
}

/** In the order that the stroke meets them, and then their mirror images if the design is painted so. */
export function cellsUnder({ mirrored }: Design, stroke: readonly Point[]): number[] {
  const crossed = stroke.flatMap((to, index) => {
    const from = stroke[index - 1] ?? to;
    const steps = Math.max(1, Math.ceil(distance(from, to) / SAMPLE_STEP));
    return Array.from({ length: steps }, (_, step) => (step + 1) / steps).flatMap((share) =>
      cellAt({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }),
    );
  });
  return [...new Set(mirrored ? [...crossed, ...crossed.map(mirrorOfCell)] : crossed)];
}

export function repaint(design: Design, cells: readonly number[], paint: (mark: string) => string): Design {
  const marks = design.cells.split('').map((mark, cell) => (cells.includes(cell) ? paint(mark) : mark));
  return { ...design, cells: marks.join('') };
}

export function colouredMark(colour: number, hits: number): string {
  return COLOURS_BY_HITS[hits - 1]?.[colour] ?? MARKS.empty;
}

/** A brick that is painted over keeps its plating. */
export function paintColour(design: Design, stroke: readonly Point[], colour: number): Design {
  return repaint(design, cellsUnder(design, stroke), (mark) => colouredMark(colour, readColouredMark(mark)?.hits ?? 1));
}

/** The first brick under a stroke takes one hit more, or goes back to one, and the rest are made like it. Null if it meets none. */
export function plate(design: Design, stroke: readonly Point[]): Design | null {
  const cells = cellsUnder(design, stroke);
  const [first] = cells.flatMap((cell) => readColouredMark(design.cells.charAt(cell)) ?? []);
  if (!first) return null;
  const hits = (first.hits % COLOURS_BY_HITS.length) + 1;
  return repaint(design, cells, (mark) => {
    const brick = readColouredMark(mark);
    return brick ? colouredMark(brick.colour, hits) : mark;
  });
}
