// The screens behind which the flight waits: the charts, the inventory, building, jobs and the story's own.

import { Hexagon, Orbit } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { BackButton } from '@/engine/ui/menu';
import { PlacementScreen } from '@/engine/ui/place-object-overlay';
import { WorldChart } from './charts/world-chart';
import { GalaxyChart } from './charts/galaxy-chart';
import { PanelHeading } from './panel-heading';
import { ChapterProgress } from './story/chapter-progress';
import { Shop } from '@/space/shop/shop';
import { ChoiceScreen } from './discovery/choice-screen';
import { Journal } from './discovery/journal';
import { HelpScreen } from './assists/help-screen';
import { StoryLog } from './story/story-log';
import { EndingScreen, QuestionScreen } from './story/question-and-ending';
import type { CampaignHudStore, StoreProps } from './hud-store';
import { lampShelves } from './lamps/shelves';
import { buildShelves } from './shop/buildings';
import { inventoryShelves } from './shop/hangar';
import { jobShelves } from './shop/jobs';
import type { Shelf } from '@/space/shop/shop-item';
import { t } from '@/engine/i18n/messages';
import { worldName } from '@/space/text/world-names';
import type { Order } from '../sim/command';
import type { Point } from '@/engine/sim/vector';
import { buildingLevel } from '../content/economy';
import { richText } from '@/engine/i18n/rich-text';

function ChartsPanel({ store }: StoreProps): VNode {
  const { panel } = store;
  const { world } = store.read();
  const galaxy = panel.value === 'galaxy';
  return (
    <section class="console charts" aria-label={t('Charts')}>
      <PanelHeading store={store} name={galaxy ? t('Galaxy') : worldName(world)}>
        <Button class="wide" onPress={() => (panel.value = galaxy ? 'chart' : 'galaxy')}>
          {galaxy ? <ACTION_ICONS.map /> : <Orbit />} {galaxy ? t('Chart') : t('Galaxy')}
        </Button>
      </PanelHeading>
      {galaxy ? <GalaxyChart store={store} /> : <WorldChart store={store} />}
    </section>
  );
}

function shopOf(store: CampaignHudStore): { name: string; shelves: Shelf<Order>[] } {
  const campaign = store.read();
  if (store.panel.value === 'jobs') return { name: t('Jobs'), shelves: jobShelves(campaign) };
  if (store.panel.value === 'inventory') return { name: t('Inventory'), shelves: inventoryShelves(campaign) };
  if (store.panel.value === 'lamp') return { name: t('Great lamp'), shelves: lampShelves(store) };
  return { name: t('Build'), shelves: buildShelves(store) };
}

type PanelProps = StoreProps & { playFinale: () => void; toWorld: (pixel: Point) => Point };

export function Panels({ store, playFinale, toWorld }: PanelProps): VNode {
  const { placing } = store;
  const panel = store.panel.value;
  if (panel === 'chart' || panel === 'galaxy') return <ChartsPanel store={store} />;
  if (panel === 'log') return <StoryLog store={store} />;
  if (panel === 'choice') return <ChoiceScreen store={store} />;
  if (panel === 'journal') return <Journal store={store} />;
  if (panel === 'help') return <HelpScreen store={store} />;
  if (panel === 'question') return <QuestionScreen store={store} />;
  if (panel === 'ending') return <EndingScreen store={store} playFinale={playFinale} />;
  if (panel === 'placing' && placing) {
    const label = t('Build <salvage/> {price, number}', { price: buildingLevel(placing.kind).price });
    return (
      <PlacementScreen tool={placing.tool} toWorld={toWorld}>
        {richText(label, { salvage: <Hexagon aria-hidden="true" /> })}
      </PlacementScreen>
    );
  }
  const { name, shelves } = shopOf(store);
  return (
    <section class="console panel ship-panel" data-panel={panel} aria-label={name}>
      <PanelHeading store={store} name={name} />
      {panel === 'jobs' && <ChapterProgress store={store} />}
      <Shop orderHandler={store} shelves={shelves} selection={store.selection} showcase={panel !== 'jobs'} />
      <nav>
        <BackButton />
      </nav>
    </section>
  );
}
