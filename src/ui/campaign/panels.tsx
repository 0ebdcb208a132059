// The screens behind which the flight waits: the charts, the inventory, and building.

import { Hexagon, Navigation, Orbit } from 'lucide-preact';
import type { VNode } from 'preact';
import { atLevel } from '../../content/outfit';
import { worldAt } from '../../content/worlds';
import { LEVELS } from '../../modes/campaign/building';
import { Button } from '../button';
import { formatCount } from '../format';
import { ICONS } from '../icons';
import { BackButton } from '../screens/parts';
import { ToolScreen } from '../tool';
import { Chart } from './chart';
import { Galaxy } from './galaxy';
import { Heading } from './heading';
import { Shop } from '../shop/shop';
import type { DeckProps } from './deck';
import { buildShelves } from './wares/buildings';
import { inventoryShelves } from './wares/hangar';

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
          <Button class="wide primary" label="Fly" action="back" onPress={() => shell.act('back')}>
            <Navigation /> Fly
          </Button>
        ) : (
          <BackButton shell={shell} />
        )}
      </nav>
    </section>
  );
}

export function Panels({ deck }: DeckProps): VNode {
  const { shell, placing } = deck;
  const panel = deck.panel.value;
  if (panel === 'chart' || panel === 'galaxy') return <Charts deck={deck} />;
  if (panel === 'placing' && placing) {
    return (
      <ToolScreen shell={shell} tool={placing.tool} toWorld={deck.toWorld}>
        Build <Hexagon aria-hidden="true" /> {formatCount(atLevel(LEVELS[placing.kind], 1).price)}
      </ToolScreen>
    );
  }
  const campaign = deck.read();
  const name = panel === 'inventory' ? 'Inventory' : 'Build';
  const shelves =
    panel === 'inventory' ? inventoryShelves(campaign) : buildShelves(campaign, (kind) => deck.place(kind));
  return (
    <section class="console panel" aria-label={name}>
      <Heading deck={deck} name={name} />
      <Shop till={deck} shelves={shelves} choice={deck.inPanel} />
      <nav>
        <BackButton shell={shell} />
      </nav>
    </section>
  );
}
