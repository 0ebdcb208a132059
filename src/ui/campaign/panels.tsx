// The screens behind which the flight waits: the charts, the inventory, building, jobs and the story's own.

import { Hexagon, Navigation, Orbit } from 'lucide-preact';
import type { VNode } from 'preact';
import { atLevel } from '../../content/outfit';
import { worldAt } from '../../content/worlds';
import { formatCount } from '../../core/counts';
import { LEVELS } from '../../modes/campaign/building';
import { Button } from '../button';
import { ICONS } from '../icons';
import { BackButton } from '../screens/parts';
import { ToolScreen } from '../tool';
import { Chart } from './chart';
import { Galaxy } from './galaxy';
import { Heading } from './heading';
import { Itinerary } from './itinerary';
import { Shop } from '../shop/shop';
import { Log } from '../story/log';
import { Ending, Question } from '../story/scenes';
import type { Deck, DeckProps, Panel } from './deck';
import { buildShelves } from './wares/buildings';
import { inventoryShelves } from './wares/hangar';
import { jobShelves } from './wares/jobs';
import type { Shelf } from './wares/ware';

function Charts({ deck }: DeckProps): VNode {
  const { shell, panel } = deck;
  const { world, visit } = deck.read();
  const galaxy = panel.value === 'galaxy';
  return (
    <section class="console charts" aria-label="Charts">
      <Heading deck={deck} name={galaxy ? 'Galaxy' : worldAt(world).name}>
        <Button class="wide" onPress={() => (panel.value = galaxy ? 'chart' : 'galaxy')}>
          {galaxy ? <ICONS.map /> : <Orbit />} {galaxy ? 'Chart' : 'Galaxy'}
        </Button>
      </Heading>
      {galaxy ? <Galaxy deck={deck} /> : <Chart deck={deck} />}
      <nav>
        {visit.course ? (
          <Button class="wide primary" action="back" onPress={() => shell.act('back')}>
            <Navigation /> Fly
          </Button>
        ) : (
          <BackButton shell={shell} />
        )}
      </nav>
    </section>
  );
}

const SHOP_NAMES: Partial<Record<Panel, string>> = { inventory: 'Inventory', jobs: 'Jobs' };

function shelvesOf(deck: Deck): Shelf[] {
  const campaign = deck.read();
  if (deck.panel.value === 'jobs') return jobShelves(campaign);
  if (deck.panel.value === 'inventory') return inventoryShelves(campaign);
  return buildShelves(campaign, (kind) => deck.place(kind));
}

export function Panels({ deck, playFinale }: DeckProps & { playFinale: () => void }): VNode {
  const { shell, placing } = deck;
  const panel = deck.panel.value;
  if (panel === 'chart' || panel === 'galaxy') return <Charts deck={deck} />;
  if (panel === 'log') return <Log deck={deck} />;
  if (panel === 'question') return <Question deck={deck} />;
  if (panel === 'ending') return <Ending deck={deck} playFinale={playFinale} />;
  if (panel === 'placing' && placing) {
    return (
      <ToolScreen shell={shell} tool={placing.tool} toWorld={deck.toWorld}>
        Build <Hexagon aria-hidden="true" /> {formatCount(atLevel(LEVELS[placing.kind], 1).price)}
      </ToolScreen>
    );
  }
  const name = SHOP_NAMES[panel] ?? 'Build';
  return (
    <section class="console panel aboard" aria-label={name}>
      <Heading deck={deck} name={name} />
      {panel === 'jobs' && <Itinerary deck={deck} />}
      <Shop till={deck} shelves={shelvesOf(deck)} choice={deck.inPanel} staged={panel !== 'jobs'} />
      <nav>
        <BackButton shell={shell} />
      </nav>
    </section>
  );
}
