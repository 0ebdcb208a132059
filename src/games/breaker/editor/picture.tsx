// A design as a flat picture, for the board, the shelf and sharing.

import type { VNode } from 'preact';
import { mixColours, PALETTE } from '@/engine/render/palette';
import { cssColour } from '@/engine/ui/picture/markup';
import { BRICK, COLUMNS, HEADROOM } from '../content/dimensions';
import { MARKS, readColouredMark } from '../content/marks';
import { DESIGN_ROWS, sealedCells, type Design } from '../sim/design';
import { BRICK_COLOURS, THEMES } from '../view/colours';
import { BOARD, cornerOfCell } from './strokes';

const INK = '#141a2c';
const OUTLINE = 'M7 2H65L70 7V29L65 34H7L2 29V7Z';
/** By hits, from two: a clamp at each end, and then a bar across the middle as well. */
const PLATING = ['M2 7L7 2H17L12 10V26L17 34H7L2 29ZM70 7L65 2H55L60 10V26L55 34H65L70 29Z', 'M31 2H41V34H31Z'];
const STAR = 'M36 3L40 11L49 8L45 15L54 18L45 21L49 28L40 25L36 33L32 25L23 28L27 21L18 18L27 15L23 8L32 11Z';
const ROWS_HEIGHT = DESIGN_ROWS * BRICK.height;
const GRID = [
  ...Array.from({ length: DESIGN_ROWS + 1 }, (_, row) => `M0 ${HEADROOM + row * BRICK.height}h${BOARD.width}`),
  ...Array.from({ length: COLUMNS - 1 }, (_, column) => `M${(column + 1) * BRICK.width} ${HEADROOM}v${ROWS_HEIGHT}`),
].join('');

/** One brick, with its top left corner at the origin. */
export function BrickShape({ mark }: { mark: string }): VNode {
  const brick = readColouredMark(mark);
  const fill = brick
    ? cssColour(BRICK_COLOURS[brick.colour] ?? PALETTE.white, 0.82)
    : mark === MARKS.steel
      ? '#7d8799'
      : '#b3261e';
  return (
    <>
      <path d={OUTLINE} fill={fill} />
      <path d="M7 2H65L60 9H12Z" fill="#fff" opacity="0.4" />
      <path d="M7 34H65L60 27H12Z" fill="#000" opacity="0.28" />
      {brick && <path d={PLATING.slice(0, brick.hits - 1).join('')} fill={INK} stroke="#cfd8ea" stroke-width="2" />}
      {mark === MARKS.steel && (
        <path d="M20 10L52 26M52 10L20 26M10 18h.1M62 18h.1" stroke={INK} stroke-width="6" stroke-linecap="round" />
      )}
      {mark === MARKS.explosive && <path d={STAR} fill="#ffd95e" stroke={INK} stroke-width="2" />}
    </>
  );
}

export function DesignPicture({ design }: { design: Design }): VNode {
  const trim = THEMES.find(({ world }) => world === design.world)?.trim ?? PALETTE.friend;
  const { width, height } = BOARD;
  const sealed = sealedCells(design);
  return (
    <>
      <rect width={width} height={height} fill={cssColour(mixColours(PALETTE.night, trim, 0.1))} />
      <rect y={HEADROOM} width={width} height={ROWS_HEIGHT} fill={cssColour(trim)} opacity="0.06" />
      <path d={GRID} stroke={cssColour(trim)} stroke-width="2" opacity="0.25" />
      {design.mirrored && (
        <path d={`M${width / 2} 0V${height}`} stroke="#fff" stroke-width="3" stroke-dasharray="12 12" opacity="0.4" />
      )}
      <path d={`M0 ${height}V0H${width}V${height}`} fill="none" stroke={cssColour(trim)} stroke-width="8" />
      {design.cells.split('').map((mark, cell) => {
        const { x, y } = cornerOfCell(cell);
        return (
          mark !== MARKS.empty && (
            <g key={cell} transform={`translate(${x} ${y})`} opacity={sealed.includes(cell) ? 0.35 : undefined}>
              <BrickShape mark={mark} />
            </g>
          )
        );
      })}
      <g transform={`translate(${width / 2} ${height - 24})`}>
        <path d="M-78 2L-66-8H66L78 2L70 12H-70Z" fill="#eaf3ff" />
        <path d="M-50 2H50" stroke={cssColour(PALETTE.friend)} stroke-width="7" />
        <circle cx="30" cy="-22" r="13" fill="#fff" />
      </g>
    </>
  );
}
