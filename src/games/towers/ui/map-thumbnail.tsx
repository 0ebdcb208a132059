import type { VNode } from 'preact';
import { groundAt, SQUARES, type Ground } from '../content/maps';
import { COLUMNS, ROWS } from '../sim/state';

const GROUND_FILLS: readonly (readonly [Ground, string])[] = [
  ['floor', '#3f6aa6'],
  ['pad', '#27436e'],
  ['road', 'var(--goal)'],
  ['entrance', 'var(--hostile)'],
  ['exit', 'var(--health)'],
];

/** A map in small, for its button. */
export function MapThumbnail({ course }: { course: number }): VNode {
  const squaresOf = (ground: Ground): string =>
    SQUARES.filter(({ column, row }) => groundAt(course, column, row) === ground)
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
