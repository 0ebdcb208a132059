// The marks on the world chart. Places are shares of its side, so panning and zooming move one box and redraw nothing.

import { Circle, Navigation2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import type { Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { currentGuideStep } from '../../sim/guide/guide';
import type { CampaignState } from '../../sim/state';
import { MARK_LABELS } from '../../text/chart';
import { LevelRing } from './level-ring';
import type { ChartMark } from './mark';

export const classOfMark = ({ kind, state, level }: ChartMark): string =>
  `${kind} ${state ?? ''} ${level === undefined ? '' : 'levelled'}`;

/** Explains the kinds of mark that are on the chart. */
export function ChartLegend({ marks }: { marks: readonly ChartMark[] }): VNode {
  return (
    <ul class="chart-legend">
      <li class="ship">
        <Navigation2 /> {t('You')}
      </li>
      <li>
        <Circle /> {t('Goal')}
      </li>
      {Object.entries(MARK_LABELS).map(([kind, label]) => {
        const Icon = marks.find((mark) => mark.kind === kind)?.icon;
        return (
          Icon && (
            <li key={kind} class={kind}>
              <Icon /> {label()}
            </li>
          )
        );
      })}
    </ul>
  );
}

interface ChartMarksProps {
  campaign: CampaignState;
  marks: readonly ChartMark[];
  chosen: ChartMark | undefined;
}

export function ChartMarks({ campaign, marks, chosen }: ChartMarksProps): VNode {
  const { radius } = worldAt(campaign.world);
  const { player } = campaign.flight;
  const at = ({ x, y }: Point): string => `left:${50 + (50 * x) / radius}%;top:${50 - (50 * y) / radius}%`;
  const goal = currentGuideStep(campaign).place;
  const { course } = campaign.visit;
  const draw = (mark: ChartMark, index: number): VNode => (
    <span key={index} class={`mark ${classOfMark(mark)}`} style={at(mark)}>
      {mark.level !== undefined && <LevelRing level={mark.level} />}
      <mark.icon />
    </span>
  );
  return (
    <>
      {marks.filter(({ kind }) => kind !== 'goal').map(draw)}
      {goal && <span class="mark goal" style={at(goal)} />}
      {course && <span class="mark end" style={at(course)} />}
      <span class="mark ship" style={`${at(player)};rotate:${Math.PI / 2 - player.heading}rad`}>
        <Navigation2 />
      </span>
      {chosen && (
        <span key={at(chosen)} class={`mark chosen ${classOfMark(chosen)}`} style={at(chosen)}>
          <chosen.icon />
        </span>
      )}
    </>
  );
}
