// A run in play: the flight's HUD, one of its menus or the finale, and the inventory panel.

import { SkipForward } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import type { RunStage } from '../sim/state';
import { FlightHud } from '@/space/hud/flight-hud';
import type { FlightHudStore } from '@/space/hud/flight-hud-store';
import { HudButton } from '@/space/hud/hud-button';
import { MoreTile, MoreTiles } from '@/space/hud/more-tiles';
import { Shop } from '@/space/shop/shop';
import type { ArcadeHudProps } from './hud-store';
import { Page, RouteProgress } from './components';
import { CardMenu, DepotMenu, RouteMenu, TallyMenu } from './run-menus';
import { inventoryShelves } from './shop-items';
import { t } from '@/engine/i18n/messages';
import { ActionButton } from '@/engine/ui/action-button';
import { worldName } from '@/space/text/world-names';
import { usePicturePrefetch } from './card-pictures';

function FinaleScreen({ store }: ArcadeHudProps): VNode {
  const { reports } = store.read();
  const index = store.finaleWorldIndex.value;
  const report = reports[index];
  return (
    <section class="console finale" aria-label={t('Finale')}>
      <header>
        <div />
        <ActionButton worded instant class="corner" action="pause" />
      </header>
      {report && (
        <div key={index} class="caption" role="status">
          <b class={`grade ${report.grade}`}>{report.grade}</b>
          <h1>{worldName(report.world)}</h1>
          <p>{t('is free')}</p>
        </div>
      )}
      <RouteProgress reports={reports.slice(0, index + 1)} />
      <nav>
        <ActionButton class="wide" action="next">
          <SkipForward /> {t('Skip')}
        </ActionButton>
      </nav>
    </section>
  );
}

const SCREENS_BY_STAGE: Partial<Record<RunStage, FunctionComponent<ArcadeHudProps>>> = {
  cards: CardMenu,
  tally: TallyMenu,
  depot: DepotMenu,
  route: RouteMenu,
  finale: FinaleScreen,
  won: () => null,
};

function DockButton({ store }: ArcadeHudProps): VNode {
  return <HudButton action="dock" class="square" word={t('Dock')} dimmed={!store.dockReady.value} />;
}

export function ArcadeHud({ store, hudStore }: ArcadeHudProps & { hudStore: FlightHudStore }): VNode {
  usePicturePrefetch();
  const stage = store.stage.value;
  const Screen = SCREENS_BY_STAGE[stage];
  if (Screen) return <Screen store={store} />;
  return <FlightHud hudStore={hudStore}>{stage === 'homing' && <DockButton store={store} />}</FlightHud>;
}

export function ArcadeMoreTiles({ hudStore }: { hudStore: FlightHudStore }): VNode {
  return (
    <MoreTiles hudStore={hudStore}>
      <MoreTile action="inventory" word={t('Cards and ship')} />
    </MoreTiles>
  );
}

export function InventoryPanel({ store }: ArcadeHudProps): VNode {
  return (
    <Page name="panel card-collection" title={t('Cards and ship')}>
      <Shop orderHandler={store} shelves={inventoryShelves(store.read())} selection={store.selection} showcase />
    </Page>
  );
}
