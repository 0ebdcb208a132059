// The campaign in play: the flight's HUD with the campaign's own buttons, or the station while the ship is docked.

import { DoorOpen, Flag, Package, PackagePlus, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIONS } from '@/engine/input/actions';
import { FlightHud } from '@/space/hud/flight-hud';
import { HudButton } from '@/space/hud/hud-button';
import { MoreTile, MoreTiles } from '@/space/hud/more-tiles';
import { DialogueStrip } from './story/dialogue-strip';
import type { TutorialHint } from './tutorial';
import type { HudIndicators } from './hud-indicators';
import { StationScreen } from './station/station';
import type { DockAction } from '../sim/command';
import { DOCK_ACTION_TEXT } from '../text/names';
import { STANCE_NAMES } from '../text/wing/phrases';
import { STANCE_ICONS } from './wing/controls';
import { dronesWord } from '../text/mission-card';
import { t } from '@/engine/i18n/messages';
import type { StoreProps } from './hud-store';
import type { HudProps } from '@/space/hud/top-bar';
import '@/space/shop/console-frame.css';
import '@/space/shop/shop.css';
import './charts/charts.css';
import './hud.css';
import './station/station.css';
import './story/dialogue-strip.css';
import './story/story.css';

const DOCK_ICONS: Partial<Record<DockAction, LucideIcon>> = { jump: DoorOpen, load: PackagePlus, race: Flag };

type IndicatorProps = { indicators: HudIndicators };

function CampaignButtons({ indicators, hudStore: { roster } }: IndicatorProps & HudProps): VNode {
  const { dock, drones, formation, wing, hint, inTutorial } = indicators;
  const urged = (name: TutorialHint): string => (hint.value === name ? ' urged' : inTutorial.value ? ' unasked' : '');
  return (
    <>
      <HudButton
        roster={roster}
        action="dock"
        class={`square${urged('dock')}`}
        icon={DOCK_ICONS[dock.action.value]}
        word={DOCK_ACTION_TEXT[dock.action.value].name()}
        dimmed={!dock.ready.value}
      />
      <HudButton
        roster={roster}
        action="drones"
        class={`square${urged('drones')}`}
        label={ACTIONS.drones.label()}
        word={dronesWord(drones.out.value)}
        spoken={drones.ready.value}
        dimmed={!drones.ready.value}
        pressed={drones.out.value}
      />
      <HudButton
        roster={roster}
        action="formation"
        class="square"
        word={ACTIONS.formation.label()}
        dimmed={!formation.ready.value}
        pressed={formation.held.value}
      />
      {wing.present.value && (
        <HudButton
          roster={roster}
          action="wing"
          class={`square ${wing.stance.value}`}
          icon={STANCE_ICONS[wing.stance.value]}
          label={ACTIONS.wing.label()}
          word={STANCE_NAMES[wing.stance.value]()}
          spoken
        />
      )}
      <HudButton roster={roster} action="build" class="square" word={ACTIONS.build.label()} />
      <HudButton action="map" class="square" word={ACTIONS.map.label()} />
    </>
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
      <CampaignButtons indicators={indicators} hudStore={hudStore} />
    </FlightHud>
  );
}

/** The campaign's actions that have no button in play, or one that may be waiting. */
export const MORE_MENU_ACTIONS = [
  'dock',
  'map',
  'drones',
  'build',
  'formation',
  'wing',
  'inventory',
  'jobs',
  'log',
] as const;

export function CampaignMoreTiles({ hudStore, indicators }: HudProps & IndicatorProps): VNode {
  const { dock, drones, formation, wing } = indicators;
  return (
    <MoreTiles hudStore={hudStore}>
      <MoreTile action="dock" word={DOCK_ACTION_TEXT[dock.action.value].name()} dimmed={!dock.ready.value} />
      <MoreTile action="drones" dimmed={!drones.ready.value} />
      <MoreTile action="formation" dimmed={!formation.ready.value} />
      {wing.present.value && <MoreTile action="wing" />}
      {(['build', 'map', 'inventory', 'jobs', 'log'] as const).map((action) => (
        <MoreTile key={action} action={action} />
      ))}
    </MoreTiles>
  );
}
