// The campaign in play: the flight's HUD with the campaign's own buttons, or the station while the ship is docked.

import { DoorOpen, Flag, Package, PackagePlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIONS } from '@/engine/input/actions';
import { Button } from '@/engine/ui/button';
import { HazardGauge } from '@/space/hud/hazard-gauge';
import { FlightHud } from '@/space/hud/flight-hud';
import type { FlightHudStore } from '@/space/hud/flight-hud-store';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { DialogueStrip } from './story/dialogue-strip';
import type { TutorialHint } from './tutorial';
import type { StoreProps } from './hud-store';
import type { HudIndicators } from './hud-indicators';
import { StationScreen } from './station/station';
import '@/space/shop/console-frame.css';
import '@/space/shop/shop.css';
import './charts/charts.css';
import './tutorial.css';
import './station/station.css';
import './story/dialogue-strip.css';
import './story/story.css';

interface CampaignHudProps extends StoreProps {
  readings: FlightHudStore;
  indicators: HudIndicators;
}

function ActionButtons({
  store: { host },
  indicators: { dock, drones, formation, buildable, hint, inTutorial },
}: CampaignHudProps): VNode {
  const urged = (name: TutorialHint): string => (hint.value === name ? ' urged' : inTutorial.value ? ' unasked' : '');
  const word = dock.word.value;
  const DockIcon = { Jump: DoorOpen, Load: PackagePlus, Race: Flag }[word] ?? ACTION_ICONS.dock;
  return (
    <div class="mode-buttons">
      <Button instant class="square map" label={ACTIONS.map.label()} action="map" onPress={() => host.act('map')}>
        <ACTION_ICONS.map />
      </Button>
      <Button
        instant
        class={formation.ready.value ? 'square formation' : 'square formation idle'}
        label={ACTIONS.formation.label()}
        action="formation"
        dimmed={!formation.ready.value}
        pressed={formation.held.value}
        onPress={() => host.act('formation')}
      >
        <ACTION_ICONS.formation />
      </Button>
      <Button
        instant
        class={buildable.value ? 'square build' : 'square build idle'}
        label={ACTIONS.build.label()}
        action="build"
        onPress={() => host.act('build')}
      >
        <ACTION_ICONS.build />
      </Button>
      <Button
        instant
        class={drones.ready.value ? `square drones${urged('drones')}` : 'square drones idle'}
        label={ACTIONS.drones.label()}
        action="drones"
        dimmed={!drones.ready.value}
        pressed={drones.out.value}
        onPress={() => host.act('drones')}
      >
        <ACTION_ICONS.drones />
        {drones.ready.value && <small>{drones.out.value ? 'Recall' : 'Mine'}</small>}
      </Button>
      <Button
        instant
        class={`square dock${urged('dock')}`}
        label={dock.ready.value ? undefined : word}
        action="dock"
        dimmed={!dock.ready.value}
        onPress={() => host.act('dock')}
      >
        <DockIcon />
        {dock.ready.value && <small>{word}</small>}
      </Button>
    </div>
  );
}

function CargoReadout({ indicators: { hold } }: Pick<CampaignHudProps, 'indicators'>): VNode {
  return (
    <p class={hold.full.value ? 'hold full' : 'hold'}>
      <Package aria-label="Hold" role="img" />
      <b>{hold.figure}</b>
    </p>
  );
}

export function CampaignHud(props: CampaignHudProps): VNode {
  const { store, readings, indicators } = props;
  if (store.docked.value) return <StationScreen store={store} readings={readings} />;
  return (
    <FlightHud
      host={store.host}
      hudStore={readings}
      readout={<CargoReadout indicators={indicators} />}
      comm={<DialogueStrip store={store} />}
      gauge={<HazardGauge exposure={indicators.exposure} />}
    >
      <ActionButtons {...props} />
    </FlightHud>
  );
}

/** Law 3: the last three are behind More, and so are the buttons that a small screen may have no room for. */
export const MORE_MENU_ACTIONS = ['map', 'drones', 'build', 'formation', 'inventory', 'jobs', 'log'] as const;

export function MoreTiles({ store: { host } }: StoreProps): VNode {
  return (
    <div class="mode-tiles">
      {MORE_MENU_ACTIONS.map((action) => {
        const Icon = ACTION_ICONS[action];
        return (
          <Button key={action} class="tile" action={action} onPress={() => host.act(action)}>
            <Icon />
            <span>{ACTIONS[action].label()}</span>
          </Button>
        );
      })}
    </div>
  );
}
