// Turns a level's drawing into bricks.
//   r o y g b p   plain: red, orange, yellow, green, blue, purple
//   R O Y G B P   the same colours, taking two hits
//   0 1 2 3 4 5   the same colours, taking three hits
//   #  steel      *  explosive      .  nothing

import { BRICK, COLUMNS, FIELD } from './dimensions';
import type { Brick } from '../sim/state';

export interface Level {
  name: string;
  /** From the top down. */
  rows: readonly string[];
}

const COLOURS_BY_HITS = ['roygbp', 'ROYGBP', '012345'];
/** Room above the first row, for a ball that breaks through to run along. */
const HEADROOM = 2 * BRICK.height;
const MARGIN = (FIELD.width - COLUMNS * BRICK.width) / 2;

function parseBrick(mark: string): Pick<Brick, 'kind' | 'hits' | 'colour'> {
  if (mark === '#') return { kind: 'steel', hits: 1, colour: 0 };
  if (mark === '*') return { kind: 'explosive', hits: 1, colour: 1 };
  for (const [index, colours] of COLOURS_BY_HITS.entries()) {
    const colour = colours.indexOf(mark);
    if (colour >= 0) return { kind: index === 0 ? 'plain' : 'tough', hits: index + 1, colour };
  }
  throw new Error(`No brick is drawn as "${mark}".`);
}

export function createBricks(rows: readonly string[], firstId: number): Brick[] {
  const bricks: Brick[] = [];
  for (const [row, marks] of rows.entries()) {
    for (const [column, mark] of marks.split('').entries()) {
      if (mark === '.') continue;
      const x = MARGIN + (column + 0.5) * BRICK.width;
      const y = FIELD.height - HEADROOM - (row + 0.5) * BRICK.height;
      bricks.push({ id: firstId + bricks.length, x, y, ...parseBrick(mark) });
    }
  }
  return bricks;
}

/** A level from its drawing, a row to a line. */
export function defineLevel(name: string, drawing: string): Level {
  return { name, rows: drawing.trim().split(/\s+/) };
}
