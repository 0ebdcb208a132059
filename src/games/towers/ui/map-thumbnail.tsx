import type { VNode } from 'preact';
import { COLUMNS, groundAt, ROWS, SQUARES, type Ground } from '../sim/grid';

const GROUND_FILLS: readonly (readonly [Ground, string])[] = [
  ['floor', '#3f6aa6'],
  ['pad', '#27436e'],
  ['road', 'var(--goal)'],
  ['entrance', 'var(--hostile)'],
  ['exit', 'var(--health)'],
];

export function MapThumbnail({ course }: { course: number }): VNode {
  const squaresOf = (ground: Ground): string =>
    SQUARES.filter((square) => groundAt(course, square) === ground)
      .map(({ column, row }) => `M${column} ${ROWS - row}h1v-1h-1z`)
      .join('');
  return (
    <svg class="plan" viewBox={`0 0 ${COLUMNS} ${ROWS}`} aria-hidden="true">
      {GROUND_FILLS.map(([ground, fill]) => (
        <path key={ground} d={squaresOf(ground)} fill={fill} />
      ))}
    </svg>
  );
}
