// The campaign in play: the flight's HUD with the campaign's own buttons, or the station while the ship is docked.

import { DoorOpen, Flag, Package, PackagePlus, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIONS } from '@/engine/input/actions';
import { FlightHud } from '@/space/hud/flight-hud';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { DialogueStrip } from './story/dialogue-strip';
import type { TutorialHint } from './tutorial';
import type { HudIndicators } from './hud-indicators';
import { StationScreen } from './station/station';
import type { DockAction } from '../sim/orders';
import { DOCK_ACTION_TEXT } from '../text/names';
import { ActionButton } from '@/engine/ui/action-button';
import { t } from '@/engine/i18n/messages';
import type { StoreProps } from './hud-store';
import type { HudProps } from '@/space/hud/top-bar';
import '@/space/shop/console-frame.css';
import '@/space/shop/shop.css';
import './charts/charts.css';
import './hud.css';
import './tutorial.css';
import './station/station.css';
import './story/dialogue-strip.css';
import './story/story.css';

const DOCK_ICONS: Partial<Record<DockAction, LucideIcon>> = { jump: DoorOpen, load: PackagePlus, race: Flag };

type IndicatorProps = { indicators: HudIndicators };

function CampaignButtons({ indicators }: IndicatorProps): VNode {
  const { dock, drones, formation, buildable, hint, inTutorial } = indicators;
  const urged = (name: TutorialHint): string => (hint.value === name ? ' urged' : inTutorial.value ? ' unasked' : '');
  const [canDock, canMine] = [dock.ready.value, drones.ready.value];
  const dockName = DOCK_ACTION_TEXT[dock.action.value].name();
  const DockIcon = DOCK_ICONS[dock.action.value] ?? ACTION_ICONS.dock;
  return (
    <div class="mode-buttons">
      <ActionButton instant class="square map" action="map" />
      <ActionButton
        instant
        class={formation.ready.value ? 'square formation' : 'square formation idle'}
        action="formation"
        dimmed={!formation.ready.value}
        pressed={formation.held.value}
      />
      <ActionButton instant class={buildable.value ? 'square build' : 'square build idle'} action="build" />
      <ActionButton
        instant
        class={canMine ? `square drones${urged('drones')}` : 'square drones idle'}
        label={ACTIONS.drones.label()}
        action="drones"
        dimmed={!canMine}
        pressed={drones.out.value}
      >
        <ACTION_ICONS.drones />
        {canMine && <small>{drones.out.value ? t('Recall') : t({ id: 'Mine (verb)', message: 'Mine' })}</small>}
      </ActionButton>
      <ActionButton
        instant
        class={`square dock${urged('dock')}`}
        label={canDock ? undefined : dockName}
        action="dock"
        dimmed={!canDock}
      >
        <DockIcon />
        {canDock && <small>{dockName}</small>}
      </ActionButton>
    </div>
  );
}

function CargoReadout({ indicators: { hold } }: IndicatorProps): VNode {
  return (
    <p class={hold.full.value ? 'hold full' : 'hold'}>
      <Package aria-label={t('Hold')} role="img" />
      <b>{hold.usage}</b>
    </p>
  );
}

export function CampaignHud({ store, hudStore, indicators }: StoreProps & HudProps & IndicatorProps): VNode {
  if (store.docked.value) return <StationScreen store={store} hudStore={hudStore} />;
  const readout = <CargoReadout indicators={indicators} />;
  return (
    <FlightHud hudStore={hudStore} readout={readout} comm={<DialogueStrip store={store} />}>
      <CampaignButtons indicators={indicators} />
    </FlightHud>
  );
}

/** The More menu has the actions with no button in play, and those whose buttons a small screen may have no room for. */
export const MORE_MENU_ACTIONS = ['map', 'drones', 'build', 'formation', 'inventory', 'jobs', 'log'] as const;

export function MoreTiles(): VNode {
  return (
    <div class="mode-tiles">
      {MORE_MENU_ACTIONS.map((action) => {
        const Icon = ACTION_ICONS[action];
        return (
          <ActionButton key={action} class="tile" action={action}>
            <Icon />
            <span>{ACTIONS[action].label()}</span>
          </ActionButton>
        );
      })}
    </div>
  );
}
