import type { VNode } from 'preact';
import { mixColours } from '@/engine/render/palette';
import { cssColour } from '@/engine/ui/picture/markup';
import { GROUNDS, isPiece, type Ground } from '../content/ground';
import { COLUMNS, ROWS } from '../sim/grid';
import { courseMap } from '../sim/map';
import { skinOf, type Skin } from '../view/skins';

function fillOf(ground: Ground, { pad, floor, trim }: Skin): string {
  if (ground === 'entrance') return 'var(--hostile)';
  if (ground === 'exit') return 'var(--health)';
  if (ground === 'road') return 'var(--goal)';
  if (isPiece(ground)) return GROUNDS[ground].walkable ? cssColour(trim, 0.8) : '#fff';
  return ground === 'floor'
    ? cssColour(mixColours(floor, trim, 0.35), 1.2)
    : ground === 'pad'
      ? cssColour(pad)
      : 'none';
}

export function MapThumbnail({ course }: { course: number }): VNode {
  const map = courseMap(course);
  return (
    <svg class="plan" viewBox={`0 0 ${COLUMNS} ${ROWS}`} aria-hidden="true">
      {[...map.squaresByGround].map(([ground, squares]) => (
        <path
          key={ground}
          d={squares.map(({ column, row }) => `M${column} ${ROWS - row}h1v-1h-1z`).join('')}
          fill={fillOf(ground, skinOf(map))}
        />
      ))}
    </svg>
  );
}
