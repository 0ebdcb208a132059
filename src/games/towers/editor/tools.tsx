// The editor's tools. Each paints the squares that a stroke passes through.

import type { Edit, EditorTool } from '@/engine/game/editor';
import { msg, t, type Text } from '@/engine/i18n/messages';
import { clamp } from '@/engine/sim/maths';
import { memoised } from '@/engine/sim/memoise';
import type { Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { GROUND_KINDS, GROUNDS, isPiece, type Current, type Ground } from '../content/ground';
import { countOf, MAX_STANDING_PIECES, STANDING_PIECES, type Design } from '../sim/design';
import { COLUMNS, FIELD, isSameSquare, layoutIndex, ROWS, squareAt, type Square } from '../sim/grid';
import { PIECE_LINES } from '../text/laws';
import { GroundIcon } from './picture';

type Portal = 'entrance' | 'exit';

const PORTAL_LETTERS = [GROUNDS.entrance.letter, GROUNDS.exit.letter];
/** A tap on a current turns it. */
const CLOCKWISE: readonly Current[] = ['south', 'west', 'north', 'east'];

const PLAIN_TOOLS: readonly { ground: Ground; label: Text; hint: Text }[] = [
  { ground: 'road', label: msg('Road'), hint: msg('Creeps walk on road. Nothing is built on it.') },
  { ground: 'pad', label: msg('Pad'), hint: msg('Towers stand on pads. Nothing walks on them.') },
  { ground: 'floor', label: msg('Floor'), hint: msg('Floor is for both, so towers make a maze on it.') },
  { ground: 'rock', label: msg('Rock'), hint: msg('Nothing walks or stands on rock.') },
  { ground: 'gap', label: msg('Gap'), hint: msg('A gap is open sky. Only flyers cross it.') },
  { ground: 'entrance', label: msg('Entrance'), hint: msg('Tap where the creeps come in.') },
  { ground: 'exit', label: msg('Exit'), hint: msg('Tap where the creeps are going.') },
];

const PIECE_LABELS: Readonly<Partial<Record<Ground, Text>>> = {
  beacon: msg('Beacon'),
  south: msg('Current'),
  sandstone: msg('Sandstone'),
  pylon: msg('Pylon'),
  heavy: msg('Heavy'),
  column: msg('Column'),
  ice: msg('Ice'),
  parasol: msg('Parasol'),
  hole: msg('Hole'),
};

function squareUnder({ x, y }: Point): Square {
  const { column, row } = squareAt({ x, y: FIELD.height - y });
  return { column: clamp(column, 0, COLUMNS - 1), row: clamp(row, 0, ROWS - 1) };
}

/** Each square shares a side with the one before, so that a road drawn on the slant can be walked. */
function squaresAlong(stroke: readonly Point[]): Square[] {
  const path: Square[] = [];
  for (const to of stroke.map(squareUnder)) {
    if (path.length === 0) path.push(to);
    for (let at = path.at(-1) ?? to; !isSameSquare(at, to); path.push(at)) {
      const [across, up] = [to.column - at.column, to.row - at.row];
      at =
        Math.abs(across) > Math.abs(up)
          ? { ...at, column: at.column + Math.sign(across) }
          : { ...at, row: at.row + Math.sign(up) };
    }
  }
  return path;
}

function letterAt({ cells }: Design, square: Square): string {
  return cells.charAt(layoutIndex(square));
}

function withLetter(design: Design, square: Square, letter: string): Design {
  const index = layoutIndex(square);
  return { ...design, cells: design.cells.slice(0, index) + letter + design.cells.slice(index + 1) };
}

/** The portals are never painted over, so a design always has one of each. */
function paint(before: Design, path: readonly Square[], groundFor: (index: number) => Ground): Edit<Design> {
  let design = before;
  for (const [index, square] of path.entries()) {
    const ground = groundFor(index);
    const painted = withLetter(design, square, GROUNDS[ground].letter);
    if (STANDING_PIECES.includes(ground) && countOf(painted.cells, ground) > MAX_STANDING_PIECES)
      return { design, note: t('A map holds {count} of these at most.', { count: MAX_STANDING_PIECES }) };
    if (!PORTAL_LETTERS.includes(letterAt(design, square))) design = painted;
    else if (path.length === 1) return { design, note: t('Move a portal with its own tool.') };
  }
  return { design };
}

function currentFrom(from: Square, to: Square): Current {
  if (from.row === to.row) return to.column > from.column ? 'east' : 'west';
  return to.row > from.row ? 'north' : 'south';
}

function paintCurrent(design: Design, path: readonly Square[]): Edit<Design> {
  return paint(design, path, (index) => {
    const start = Math.max(0, Math.min(index, path.length - 2));
    const [from, to] = path.slice(start, start + 2);
    if (from && to) return currentFrom(from, to);
    const facing = CLOCKWISE.findIndex((way) => from && GROUNDS[way].letter === letterAt(design, from));
    return CLOCKWISE[facing + 1] ?? 'south';
  });
}

/** It leaves road behind, and changes places with the other portal if it lands on that. */
function movePortal(design: Design, portal: Portal, to: Square | undefined): Edit<Design> {
  if (!to) return { design };
  const { letter } = GROUNDS[portal];
  const displaced = letterAt(design, to);
  const cells = design.cells.replace(letter, PORTAL_LETTERS.includes(displaced) ? displaced : GROUNDS.road.letter);
  return { design: withLetter({ ...design, cells }, to, letter) };
}

function applyGround(ground: Ground, design: Design, stroke: readonly Point[]): Edit<Design> {
  const path = squaresAlong(stroke);
  if (ground === 'entrance' || ground === 'exit') return movePortal(design, ground, path.at(-1));
  return ground === 'south' ? paintCurrent(design, path) : paint(design, path, () => ground);
}

export const toolsOfWorld = memoised((world: number): EditorTool<Design>[] => {
  const pieces = GROUND_KINDS.filter(isPiece).flatMap((ground) => {
    const label = GROUNDS[ground].law?.world === worldAt(world).key && PIECE_LABELS[ground];
    const hint = ground === 'south' ? msg('Drag the way that it flows. Tap one to turn it.') : PIECE_LINES[ground];
    return label ? [{ ground, label, hint }] : [];
  });
  return [...PLAIN_TOOLS, ...pieces].map(({ ground, label, hint }) => ({
    id: ground,
    label,
    hint,
    icon: <GroundIcon ground={ground} world={world} />,
    apply: (design, stroke) => applyGround(ground, design, stroke),
  }));
});
