// Brick Breaker's level editor: its tools, settings and words.

import { Eraser } from 'lucide-preact';
import type { VNode } from 'preact';
import { defineEditor, type EditorSetting, type EditorTool } from '@/engine/game/editor';
import { msg, t, type Text } from '@/engine/i18n/messages';
import { worldName } from '@/space/text/world-names';
import { BRICK } from '../content/dimensions';
import { MARKS } from '../content/marks';
import { DESIGN_CELLS, DESIGN_PERKS, DESIGN_WORLDS, isBreakableMark, sealedCells, type Design } from '../sim/design';
import { isBreakable, type BreakerState } from '../sim/state';
import { PERK_TEXT } from '../text/perks';
import { BrickShape, DesignPicture } from './picture';
import { BOARD, cellsUnder, colouredMark, cornerOfCell, paintColour, plate, repaint } from './strokes';

const COLOUR_NAMES = [msg('Red'), msg('Orange'), msg('Yellow'), msg('Green'), msg('Blue'), msg('Purple')];
const BLUE = 4;

function iconOf(mark: string): VNode {
  return (
    <svg viewBox={`12 0 48 ${BRICK.height}`} overflow="visible" aria-hidden="true">
      <BrickShape mark={mark} />
    </svg>
  );
}

function markTool(id: keyof typeof MARKS, label: Text, hint: Text): EditorTool<Design> {
  return {
    id,
    label,
    hint,
    icon: id === 'empty' ? <Eraser /> : iconOf(MARKS[id]),
    apply: (design, stroke) => ({ design: repaint(design, cellsUnder(design, stroke), () => MARKS[id]) }),
  };
}

const TOOLS: readonly EditorTool<Design>[] = [
  ...COLOUR_NAMES.map((label, colour): EditorTool<Design> => ({
    id: `colour${colour}`,
    label,
    hint: msg('Tap or drag to paint bricks.'),
    icon: iconOf(colouredMark(colour, 1)),
    apply: (design, stroke) => ({ design: paintColour(design, stroke, colour) }),
  })),
  {
    id: 'plate',
    label: msg({ id: 'breaker.plate', message: 'Plate' }),
    hint: msg('Go over bricks to make them take two hits, then three.'),
    icon: iconOf(colouredMark(BLUE, 3)),
    apply(design, stroke) {
      const plated = plate(design, stroke);
      return plated ? { design: plated } : { design, note: t('Only a coloured brick can be plated.') };
    },
  },
  markTool('steel', msg('Steel'), msg('Steel need not be broken. Build walls and bumpers with it.')),
  markTool('explosive', msg('Bomb'), msg('A bomb breaks the eight bricks around it. A line of them is a fuse.')),
  markTool('empty', msg('Erase'), msg('Tap or drag to take bricks away.')),
];

const SETTINGS: readonly EditorSetting<Design>[] = [
  {
    id: 'mirrored',
    label: msg('Painting'),
    choices: [msg('Free'), msg('Mirrored')],
    read: ({ mirrored }) => Number(mirrored),
    write: (design, choice) => ({ ...design, mirrored: choice === 1 }),
  },
  {
    id: 'world',
    label: msg('World'),
    choices: Array.from({ length: DESIGN_WORLDS }, (_, index) => () => worldName(index + 1)),
    read: ({ world }) => world - 1,
    write: (design, choice) => ({ ...design, world: choice + 1 }),
  },
  {
    id: 'perk',
    label: msg('Perk'),
    choices: [msg({ id: 'perk.none', message: 'None' }), ...DESIGN_PERKS.map((perk) => PERK_TEXT[perk].name)],
    read: ({ perk }) => (perk ? DESIGN_PERKS.indexOf(perk) + 1 : 0),
    write: (design, choice) => ({ ...design, perk: DESIGN_PERKS[choice - 1] ?? null }),
  },
];

export default defineEditor<Design, BreakerState>({
  words: {
    create: msg('New level'),
    defaultName: msg('Level {number}'),
    invitation: msg('Paint a wall of bricks, clear it, and send it to a friend.'),
    unproven: msg('Clear it once to share it.'),
  },
  board: BOARD,
  blank: () => ({ cells: MARKS.empty.repeat(DESIGN_CELLS), world: 1, perk: null, mirrored: false }),
  tools: () => TOOLS,
  settings: SETTINGS,
  Picture: DesignPicture,
  describeFault: ({ id }) =>
    id === 'empty' ? t('Paint a brick that can be broken.') : t('Steel seals this brick in. Leave a gap for the ball.'),
  locateFault(_fault, design) {
    const [cell] = sealedCells(design);
    if (cell === undefined) return undefined;
    const { x, y } = cornerOfCell(cell);
    return { x: x + BRICK.width / 2, y: y + BRICK.height / 2 };
  },
  describe({ cells, world, perk }) {
    const count = cells.split('').filter(isBreakableMark).length;
    const bricks = t('{count, plural, one {# brick} other {# bricks}}', { count });
    return [worldName(world), bricks, ...(perk ? [PERK_TEXT[perk].name()] : [])].join(' · ');
  },
  describeEnd: ({ outcome, lives, bricks }) =>
    outcome === 'won'
      ? t('Cleared with {lives, plural, one {# life} other {# lives}} left', { lives })
      : t('{count, plural, one {# brick} other {# bricks}} left', { count: bricks.filter(isBreakable).length }),
});
