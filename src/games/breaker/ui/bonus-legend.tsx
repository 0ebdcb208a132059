import type { VNode } from 'preact';
import { Portrait } from '@/engine/ui/model-portrait';
import { BONUS_TYPES, BONUSES } from '../content/bonuses';
import { BONUS_NAMES } from '../text/bonuses';
import * as drawings from '../view/drawings';
import { bonusDrawing } from '../view/paint';
import './bonus-legend.css';

/** The picture and name of each bonus, the good ones first. */
export function BonusLegend(): VNode {
  return (
    <ul class="bonus-legend">
      {BONUS_TYPES.toSorted((a, b) => Number(BONUSES[b].good) - Number(BONUSES[a].good)).map((type) => (
        <li key={type}>
          <Portrait of={bonusDrawing(type)} from={drawings} />
          {BONUS_NAMES[BONUSES[type].effect]()}
        </li>
      ))}
    </ul>
  );
}
