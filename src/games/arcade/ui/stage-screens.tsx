// The screen of each stage that is not flown.

import { SkipForward } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { ActionButton } from '@/engine/ui/action-button';
import { ActionIconButton } from '@/engine/ui/action-icon-button';
import { worldName } from '@/space/text/world-names';
import { worldCountOf } from '../sim/route';
import type { RunStage } from '../sim/state';
import { RouteProgress } from './components';
import { HandMenu } from './hand-menu';
import type { ArcadeHudProps } from './hud-store';
import { DepotMenu, RouteMenu, TallyMenu } from './run-menus';
import { ChartMenu } from './sortie/chart-menu';
import { StopMenu } from './sortie/stop-menu';

function FinaleScreen({ store }: ArcadeHudProps): VNode {
  const run = store.read();
  const { reports } = run;
  const index = store.finaleWorldIndex.value;
  const report = reports[index];
  return (
    <section class="console finale" aria-label={t('Finale')}>
      <header>
        <div />
        <ActionIconButton worded instant class="corner" action="pause" />
      </header>
      {report && (
        <div key={index} class="caption" role="status">
          <b class={`grade ${report.grade}`}>{report.grade}</b>
          <h1>{worldName(report.world)}</h1>
          <p>{t('is free')}</p>
        </div>
      )}
      <RouteProgress reports={reports.slice(0, index + 1)} worldCount={worldCountOf(run)} />
      <nav>
        <ActionButton class="wide" action="next">
          <SkipForward /> {t('Skip')}
        </ActionButton>
      </nav>
    </section>
  );
}

export const STAGE_SCREENS: Partial<Record<RunStage, FunctionComponent<ArcadeHudProps>>> = {
  cards: HandMenu,
  tally: TallyMenu,
  depot: DepotMenu,
  route: ({ store }) => (store.read().sortie ? <ChartMenu store={store} /> : <RouteMenu store={store} />),
  stop: StopMenu,
  finale: FinaleScreen,
};
