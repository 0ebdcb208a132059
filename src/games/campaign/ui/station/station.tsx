// The station's counters. The world goes on behind them.

import {
  ChevronsRight,
  Flag,
  Joystick,
  Navigation,
  Rocket,
  Store,
  Warehouse,
  Wrench,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { worldAt } from '@/space/content/worlds';
import { ACTIONS } from '@/engine/input/actions';
import { currentGuideStep } from '../../sim/guide/guide';
import type { CampaignState } from '../../sim/state';
import { salvageOwed } from '../../sim/world/station';
import { Button } from '@/engine/ui/button';
import type { FlightHudStore } from '@/space/hud/flight-hud-store';
import { ToastLines } from '@/space/hud/top-bar';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { DialogueStrip } from '../story/dialogue-strip';
import { ContractsTab } from './contracts-tab';
import { GoalsTab } from './goals-tab';
import { PanelHeading } from '../panel-heading';
import { Shop } from '@/space/shop/shop';
import type { StationTab, CampaignHudStore, StoreProps } from '../hud-store';
import { outfitterShelves } from '../shop/outfitter';
import { marketShelves } from '../shop/market';
import { hangarShelves } from '../shop/hangar';
import { loungeShelves } from '../shop/lounge';
import type { Shelf } from '../shop/shop-item';

const STATION_TABS: readonly {
  counter: StationTab;
  name: string;
  icon: LucideIcon;
  shelves?: (campaign: CampaignState, deck: CampaignHudStore) => Shelf[];
}[] = [
  { counter: 'market', name: 'Market', icon: Store, shelves: marketShelves },
  { counter: 'outfitter', name: 'Outfitter', icon: Wrench, shelves: outfitterShelves },
  { counter: 'hangar', name: 'Hangar', icon: Warehouse, shelves: hangarShelves },
  { counter: 'contracts', name: 'Contracts', icon: ACTION_ICONS.jobs },
  { counter: 'goals', name: 'Goals', icon: Flag },
  { counter: 'lounge', name: 'Lounge', icon: Joystick, shelves: (_, { host }) => loungeShelves(host) },
];

export function StationScreen({ store, readings }: StoreProps & { readings: FlightHudStore }): VNode {
  const { host } = store;
  const campaign = store.read();
  const step = currentGuideStep(campaign);
  const owed = salvageOwed(campaign) > 0;
  const shelves = STATION_TABS.find(({ counter }) => counter === store.stationTab.value)?.shelves?.(campaign, store);
  /** The card's step is done here, so Launch is not yet the way on. */
  const unfinished = step.order !== null && step.place === null;
  const StepIcon = owed ? ACTION_ICONS.collect : unfinished ? ChevronsRight : Navigation;
  const Own = store.stationTab.value === 'contracts' ? ContractsTab : GoalsTab;
  return (
    <section class={`console station ${store.stationTab.value}-counter`} aria-label="Station">
      <PanelHeading store={store} name={worldAt(campaign.world).station}>
        {(['collect', 'map', 'pause'] as const).map((action) => {
          const Icon = ACTION_ICONS[action];
          const collect = action === 'collect';
          return (
            <Button
              key={action}
              instant
              class={collect && owed ? 'corner due' : 'corner'}
              label={ACTIONS[action].label()}
              action={action}
              dimmed={collect && !owed}
              onPress={() => host.act(action)}
            >
              <Icon />
            </Button>
          );
        })}
      </PanelHeading>
      <ToastLines host={host} hudStore={readings} />
      <DialogueStrip store={store} />
      <div class="tabs">
        {STATION_TABS.map(({ counter, name, icon: Icon }) => (
          <Button
            key={counter}
            class="tab"
            pressed={counter === store.stationTab.value}
            onPress={() => store.openStationTab(counter)}
          >
            <Icon />
            {name}
          </Button>
        ))}
      </div>
      {shelves ? (
        <Shop orderHandler={store} shelves={shelves} selection={store.stationSelection} />
      ) : (
        <Own store={store} />
      )}
      <nav>
        <Button
          class={unfinished ? 'step asked' : 'step'}
          label={ACTIONS.next.label()}
          action="next"
          onPress={() => host.act('next')}
        >
          <StepIcon />
          <span>
            <strong>{step.text}</strong>
            <small>{step.word}</small>
          </span>
        </Button>
        <Button class={unfinished ? 'wide' : 'wide primary'} action="dock" onPress={() => host.act('dock')}>
          <Rocket /> Launch
        </Button>
      </nav>
    </section>
  );
}
