// The screens behind which the flight waits: the charts, the inventory, building, jobs and the story's own.

import { Hexagon, Navigation, Orbit } from 'lucide-preact';
import type { VNode } from 'preact';
import { atLevel } from '@/space/content/outfit';
import { worldAt } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import { BUILDING_LEVELS } from '../sim/economy/construction';
import { Button } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { BackButton } from '@/engine/ui/menu';
import { PlacementScreen } from '@/engine/ui/placement-screen';
import { WorldChart } from './charts/world-chart';
import { GalaxyChart } from './charts/galaxy-chart';
import { PanelHeading } from './panel-heading';
import { ChapterProgress } from './story/chapter-progress';
import { Shop } from '@/space/shop/shop';
import { StoryLog } from './story/story-log';
import { EndingScreen, QuestionScreen } from './story/question-and-ending';
import type { CampaignHudStore, StoreProps, Panel } from './hud-store';
import { buildShelves } from './shop/buildings';
import { inventoryShelves } from './shop/hangar';
import { jobShelves } from './shop/jobs';
import type { Shelf } from './shop/shop-item';

function ChartsPanel({ store }: StoreProps): VNode {
  const { host, panel } = store;
  const { world, visit } = store.read();
  const galaxy = panel.value === 'galaxy';
  return (
    <section class="console charts" aria-label="Charts">
      <PanelHeading store={store} name={galaxy ? 'Galaxy' : worldAt(world).name}>
        <Button class="wide" onPress={() => (panel.value = galaxy ? 'chart' : 'galaxy')}>
          {galaxy ? <ACTION_ICONS.map /> : <Orbit />} {galaxy ? 'Chart' : 'Galaxy'}
        </Button>
      </PanelHeading>
      {galaxy ? <GalaxyChart store={store} /> : <WorldChart store={store} />}
      <nav>
        {visit.course ? (
          <Button class="wide primary" action="back" onPress={() => host.act('back')}>
            <Navigation /> Fly
          </Button>
        ) : (
          <BackButton />
        )}
      </nav>
    </section>
  );
}

const SHOP_PANEL_TITLES: Partial<Record<Panel, string>> = { inventory: 'Inventory', jobs: 'Jobs' };

function shelvesOf(deck: CampaignHudStore): Shelf[] {
  const campaign = deck.read();
  if (deck.panel.value === 'jobs') return jobShelves(campaign);
  if (deck.panel.value === 'inventory') return inventoryShelves(campaign);
  return buildShelves(campaign, (kind) => deck.startPlacing(kind));
}

export function Panels({ store, playFinale }: StoreProps & { playFinale: () => void }): VNode {
  const { placing } = store;
  const panel = store.panel.value;
  if (panel === 'chart' || panel === 'galaxy') return <ChartsPanel store={store} />;
  if (panel === 'log') return <StoryLog store={store} />;
  if (panel === 'question') return <QuestionScreen store={store} />;
  if (panel === 'ending') return <EndingScreen store={store} playFinale={playFinale} />;
  if (panel === 'placing' && placing) {
    return (
      <PlacementScreen tool={placing.tool} toWorld={store.toWorld}>
        Build <Hexagon aria-hidden="true" /> {formatCount(atLevel(BUILDING_LEVELS[placing.kind], 1).price)}
      </PlacementScreen>
    );
  }
  const name = SHOP_PANEL_TITLES[panel] ?? 'Build';
  return (
    <section class="console panel ship-panel" aria-label={name}>
      <PanelHeading store={store} name={name} />
      {panel === 'jobs' && <ChapterProgress store={store} />}
      <Shop
        orderHandler={store}
        shelves={shelvesOf(store)}
        selection={store.panelSelection}
        showcase={panel !== 'jobs'}
      />
      <nav>
        <BackButton />
      </nav>
    </section>
  );
}
