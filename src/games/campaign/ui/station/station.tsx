// The station's screen and its tabs. The world goes on behind it.

import { ChevronsRight, Flag, Joystick, Lighthouse, Navigation, Rocket, Store, Warehouse, Wrench } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIONS } from '@/engine/input/actions';
import { currentGuideStep } from '../../sim/guide/guide';
import { salvageOwed } from '../../sim/world/station';
import { Button } from '@/engine/ui/button';
import { ToastLines, type HudProps } from '@/space/hud/top-bar';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { DialogueStrip } from '../story/dialogue-strip';
import { ContractsTab } from './contracts-tab';
import { GoalsTab } from './goals-tab';
import { PanelHeading } from '../panel-heading';
import { Shop } from '@/space/shop/shop';
import type { CampaignHudStore, StoreProps } from '../hud-store';
import { outfitterShelves } from '../shop/outfitter';
import { marketShelves } from '../shop/market';
import { hangarShelves } from '../shop/hangar';
import { loungeShelves } from '../shop/lounge';
import type { Shelf } from '@/space/shop/shop-item';
import { msg, t, type Text } from '@/engine/i18n/messages';
import type { Order } from '../../sim/command';
import { worldText } from '@/space/text/worlds';
import { ActionButton } from '@/engine/ui/action-button';
import { ActionIconButton } from '@/engine/ui/action-icon-button';
import { keysOf } from '@/engine/sim/key-schema';
import { describeInstruction, describeStatus } from '../../text/guide-steps';
import { useEffect } from 'preact/hooks';
import { prefetchWarePictures } from '@/space/shop/ware-pictures';
import { WORLD_NUMBERS, worldAt } from '@/space/content/worlds';
import { hasFeature } from '../../content/rulesets';
import { lampStage } from '../../sim/lamps/queries';
import type { CampaignState } from '../../sim/state';
import { finishedChapters } from '../../sim/story/queries';
import { lampShelves } from '../lamps/shelves';
import { keeperShelves } from '../siege/shelves';
import { KeeperGreeting } from './keeper';
import { LOUNGE_SHELVES, type StationTab } from './shop-location';

interface TabRow {
  name: Text;
  icon: typeof Store;
  shelves?: (store: CampaignHudStore) => Shelf<Order>[];
  /** Without it the tab is always there. */
  isShown?: (campaign: CampaignState) => boolean;
}

/** A new pilot is spared the lamp until a chapter is done, or they have taken it up by themselves. */
function knowsOfLamps(campaign: CampaignState): boolean {
  if (!hasFeature(campaign, 'lamps')) return false;
  const begun = WORLD_NUMBERS.some((world) => lampStage(campaign, world) > 0);
  return begun || campaign.pilot.following === 'lamps' || finishedChapters(campaign).length > 0;
}

const TABS: Readonly<Record<StationTab, TabRow>> = {
  market: { name: msg('Market'), icon: Store, shelves: marketShelves },
  outfitter: { name: msg('Outfitter'), icon: Wrench, shelves: outfitterShelves },
  hangar: { name: msg('Hangar'), icon: Warehouse, shelves: hangarShelves },
  contracts: { name: msg('Contracts'), icon: ACTION_ICONS.jobs },
  goals: { name: msg('Goals'), icon: Flag },
  lounge: { name: msg('Lounge'), icon: Joystick, shelves: loungeShelves },
  lamp: {
    name: msg('Lamp'),
    icon: Lighthouse,
    shelves: (store) => [...lampShelves(store), ...keeperShelves(store)],
    isShown: knowsOfLamps,
  },
};

export function StationScreen({ store, hudStore }: StoreProps & HudProps): VNode {
  const [campaign, openTab] = [store.read(), store.stationTab.value];
  useEffect(prefetchWarePictures, []);
  const step = currentGuideStep(campaign);
  const owed = salvageOwed(campaign) > 0;
  const shelves = TABS[openTab].shelves?.(store);
  const shop = shelves && <Shop orderHandler={store} shelves={shelves} selection={store.stationSelection} />;
  // While the guide's step is to be done at the station, its button is the main one, in place of Launch.
  const stepIsHere = step.order && !step.place;
  const tabs = keysOf(TABS).filter((tab) => tab === openTab || (TABS[tab].isShown?.(campaign) ?? true));
  const atCabinets = openTab === 'lounge' && store.stationSelection.value.shelf === LOUNGE_SHELVES.games;
  const StepIcon = owed ? ACTION_ICONS.collect : stepIsHere ? ChevronsRight : Navigation;
  return (
    <section
      class={`console station ${openTab}-counter${atCabinets ? ' cabinets' : ''}`}
      data-world={worldAt(campaign.world).key}
      aria-label={t('Station')}
    >
      <PanelHeading store={store} name={worldText(campaign.world).station()}>
        <ActionIconButton worded instant class={owed ? 'corner due' : 'corner'} action="collect" dimmed={!owed} />
        <ActionIconButton worded instant class="corner" action="map" />
        <ActionIconButton worded instant class="corner" action="pause" />
      </PanelHeading>
      <ToastLines hudStore={hudStore} />
      <KeeperGreeting campaign={campaign} />
      <DialogueStrip store={store} />
      <div class="tabs">
        {tabs.map((tab) => {
          const { name, icon: Icon } = TABS[tab];
          return (
            <Button key={tab} class="tab" pressed={tab === openTab} onPress={() => store.openStationTab(tab)}>
              <Icon />
              {name()}
            </Button>
          );
        })}
      </div>
      {shop ?? (openTab === 'contracts' ? <ContractsTab store={store} /> : <GoalsTab store={store} />)}
      <nav>
        <ActionButton class={stepIsHere ? 'step asked' : 'step'} label={ACTIONS.next.label()} action="next">
          <StepIcon />
          <span>
            <strong>{describeInstruction(step.instruction)}</strong>
            <small>{describeStatus(step)}</small>
          </span>
        </ActionButton>
        <ActionButton class={stepIsHere ? 'wide' : 'wide primary'} action="dock">
          <Rocket /> {t('Launch')}
        </ActionButton>
      </nav>
    </section>
  );
}
