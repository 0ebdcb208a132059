// A map that a player has made.

import * as v from 'valibot';
import { upTo } from '@/engine/save/common-schemas';
import { WORLDS } from '@/space/content/worlds';
import { DESIGN_LENGTHS, DESIGN_STRENGTHS, DESIGN_WAVES } from '../content/design-choices';
import { GROUND_KINDS, GROUNDS, type Ground } from '../content/ground';
import { SQUARES } from './grid';

export const MAX_STANDING_PIECES = 20;
/** Towers and creeps look at each of these in every tick, so their number is limited. */
export const STANDING_PIECES: readonly Ground[] = ['beacon', 'pylon', 'column', 'parasol', 'hole'];

export function countOf(cells: string, ground: Ground): number {
  return cells.split(GROUNDS[ground].letter).length - 1;
}

function isLayout(cells: string): boolean {
  return (
    cells.length === SQUARES.length &&
    GROUND_KINDS.reduce((sum, ground) => sum + countOf(cells, ground), 0) === cells.length &&
    countOf(cells, 'entrance') === 1 &&
    countOf(cells, 'exit') === 1 &&
    STANDING_PIECES.every((piece) => countOf(cells, piece) <= MAX_STANDING_PIECES)
  );
}

export const DesignSchema = v.object({
  world: upTo(WORLDS.length),
  /** Places in `DESIGN_LENGTHS`, `DESIGN_WAVES` and `DESIGN_STRENGTHS`. */
  length: upTo(DESIGN_LENGTHS.length - 1, 0),
  waves: upTo(DESIGN_WAVES.length - 1, 0),
  strength: upTo(DESIGN_STRENGTHS.length - 1, 0),
  /** A letter of `GROUNDS` for each square, top row first. */
  cells: v.pipe(v.string(), v.check(isLayout)),
});

export type Design = v.InferOutput<typeof DesignSchema>;
