// A run in play: the flight's HUD, or the screen of a stage that is not flown.

import { Layers } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { FlightHud } from '@/space/hud/flight-hud';
import type { FlightHudStore } from '@/space/hud/flight-hud-store';
import { HudButton } from '@/space/hud/hud-button';
import { MoreTile, MoreTiles } from '@/space/hud/more-tiles';
import { LaterScreen, useLaterContentPrefetch } from '../load-later-content';
import { MENU_STAGES } from '../sim/state';
import type { ArcadeHudProps } from './hud-store';
import { SalvageBar } from './salvage-bar';

function DockButton({ store }: ArcadeHudProps): VNode {
  return <HudButton action="dock" class="square" word={t('Dock')} dimmed={!store.dockReady.value} />;
}

export function ArcadeHud({ store, hudStore }: ArcadeHudProps & { hudStore: FlightHudStore }): VNode | null {
  useLaterContentPrefetch();
  const stage = store.stage.value;
  if (stage === 'won') return null;
  if (stage === 'finale' || MENU_STAGES.includes(stage))
    return <LaterScreen screen={({ STAGE_SCREENS: { [stage]: Screen } }) => Screen && <Screen store={store} />} />;
  return (
    <FlightHud hudStore={hudStore} edge={<SalvageBar store={store} />}>
      {stage === 'homing' && <DockButton store={store} />}
    </FlightHud>
  );
}

export function PauseCardsButton({ store }: ArcadeHudProps): VNode {
  return (
    <Button class="wide" onPress={() => store.showInventory()}>
      <Layers />
      {t('Cards')}
    </Button>
  );
}

export function ArcadeMoreTiles({ hudStore }: { hudStore: FlightHudStore }): VNode {
  return (
    <MoreTiles hudStore={hudStore}>
      <MoreTile action="inventory" word={t('Cards and ship')} />
    </MoreTiles>
  );
}
