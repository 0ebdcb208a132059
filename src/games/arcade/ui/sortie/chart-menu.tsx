// The choice of a Sortie's next leg, under the chart of them all.

import { ChevronLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { DRAWINGS } from '@assets/sprites/3d';
import { t } from '@/engine/i18n/messages';
import { CHOICE_ACTIONS, type ActionName } from '@/engine/input/actions';
import { ActionButton } from '@/engine/ui/action-button';
import { Button } from '@/engine/ui/button';
import { Portrait } from '@/engine/ui/model-portrait';
import { cssColour } from '@/engine/ui/picture/markup';
import { worldAt } from '@/space/content/worlds';
import { worldName } from '@/space/text/world-names';
import { worldText } from '@/space/text/worlds';
import { paletteOf } from '@/space/view/world-palettes';
import { WorldPicture } from '@/space/world-picture/world-picture';
import { legsAhead, type Leg } from '../../sim/sortie/chart';
import { STOP_TEXT } from '../../text/sortie';
import { RunMenu } from '../components';
import type { ArcadeHudProps } from '../hud-store';
import { describeRoute, RouteChart } from './route-chart';
import { STOP_COLOURS } from './scenes';
import { STOP_ICONS } from './stop-icons';
import './route-chart.css';
import './sortie-menus.css';

function LegChoice({ leg: { to, stop }, action }: { leg: Leg; action: ActionName }): VNode {
  const palette = paletteOf(to);
  const Icon = STOP_ICONS[stop];
  return (
    <div style={{ '--tone': cssColour(palette.planet.air), '--stop': cssColour(STOP_COLOURS[stop]) }}>
      <ActionButton class="terms leg" action={action}>
        <WorldPicture world={to}>
          <Portrait of={worldAt(to).flagship} from={DRAWINGS} look={palette} />
        </WorldPicture>
        <span class="words">
          <strong>{worldName(to)}</strong>
          <b>{worldText(to).law()}</b>
          <span class="on-the-way">
            <b>
              <Icon /> {STOP_TEXT[stop].name()}
            </b>
            {STOP_TEXT[stop].promise()}
          </span>
        </span>
      </ActionButton>
    </div>
  );
}

export function ChartMenu({ store }: ArcadeHudProps): VNode {
  const run = store.read();
  const isStart = run.reports.length === 0;
  return (
    <RunMenu store={store} name="sortie sortie-route" title={isStart ? t('Your route') : t('Where next?')}>
      <RouteChart run={run} />
      <p class="route-words" aria-hidden="true">
        {describeRoute(run)}
      </p>
      <div class="choices">
        {legsAhead(run).map((leg, index) => (
          <LegChoice key={leg.to} leg={leg} action={CHOICE_ACTIONS[index] ?? 'first'} />
        ))}
      </div>
      <nav>
        {isStart ? (
          <ActionButton class="wide primary" action="first">
            {t('Set out')}
          </ActionButton>
        ) : (
          <Button class="wide" onPress={() => store.queueOrder({ type: 'backToDepot' })}>
            <ChevronLeft /> {t('Back to the depot')}
          </Button>
        )}
      </nav>
    </RunMenu>
  );
}
