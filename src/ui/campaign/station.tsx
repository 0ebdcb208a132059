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
import { worldAt } from '../../content/worlds';
import { ACTIONS } from '../../input/actions';
import { stepOf } from '../../modes/campaign/guide/guide';
import type { CampaignState } from '../../modes/campaign/state';
import { salvageOwed } from '../../modes/campaign/station';
import { Button } from '../button';
import type { Readings } from '../hud/readings';
import { NewsLines } from '../hud/top';
import { ICONS } from './icons';
import { Comm } from '../story/comm';
import { Contracts } from './contracts';
import { Goals } from './goals';
import { Heading } from './heading';
import { Shop } from '../shop/shop';
import type { Counter, Deck, DeckProps } from './deck';
import { outfitterShelves } from './wares/fittings';
import { marketShelves } from './wares/goods';
import { hangarShelves } from './wares/hangar';
import { loungeShelves } from './wares/lounge';
import type { Shelf } from './wares/ware';

const COUNTERS: readonly {
  counter: Counter;
  name: string;
  icon: LucideIcon;
  shelves?: (campaign: CampaignState, deck: Deck) => Shelf[];
}[] = [
  { counter: 'market', name: 'Market', icon: Store, shelves: marketShelves },
  { counter: 'outfitter', name: 'Outfitter', icon: Wrench, shelves: outfitterShelves },
  { counter: 'hangar', name: 'Hangar', icon: Warehouse, shelves: hangarShelves },
  { counter: 'contracts', name: 'Contracts', icon: ICONS.jobs },
  { counter: 'goals', name: 'Goals', icon: Flag },
  { counter: 'lounge', name: 'Lounge', icon: Joystick, shelves: (_, { shell }) => loungeShelves(shell) },
];

export function Station({ deck, readings }: DeckProps & { readings: Readings }): VNode {
  const { shell } = deck;
  const campaign = deck.read();
  const step = stepOf(campaign);
  const owed = salvageOwed(campaign) > 0;
  const shelves = COUNTERS.find(({ counter }) => counter === deck.counter.value)?.shelves?.(campaign, deck);
  /** The card's step is done here, so Launch is not yet the way on. */
  const unfinished = step.order !== null && step.place === null;
  const StepIcon = owed ? ICONS.collect : unfinished ? ChevronsRight : Navigation;
  const Own = deck.counter.value === 'contracts' ? Contracts : Goals;
  return (
    <section class={`console station ${deck.counter.value}-counter`} aria-label="Station">
      <Heading deck={deck} name={worldAt(campaign.world).station}>
        {(['collect', 'map', 'pause'] as const).map((action) => {
          const Icon = ICONS[action];
          const collect = action === 'collect';
          return (
            <Button
              key={action}
              instant
              class={collect && owed ? 'corner due' : 'corner'}
              label={ACTIONS[action].label}
              action={action}
              dimmed={collect && !owed}
              onPress={() => shell.act(action)}
            >
              <Icon />
            </Button>
          );
        })}
      </Heading>
      <NewsLines shell={shell} readings={readings} />
      <Comm deck={deck} />
      <div class="tabs">
        {COUNTERS.map(({ counter, name, icon: Icon }) => (
          <Button
            key={counter}
            class="tab"
            pressed={counter === deck.counter.value}
            onPress={() => deck.openCounter(counter)}
          >
            <Icon />
            {name}
          </Button>
        ))}
      </div>
      {shelves ? <Shop till={deck} shelves={shelves} choice={deck.atCounter} /> : <Own deck={deck} />}
      <nav>
        <Button
          class={unfinished ? 'step asked' : 'step'}
          label={ACTIONS.next.label}
          action="next"
          onPress={() => shell.act('next')}
        >
          <StepIcon />
          <span>
            <strong>{step.text}</strong>
            <small>{step.word}</small>
          </span>
        </Button>
        <Button class={unfinished ? 'wide' : 'wide primary'} action="dock" onPress={() => shell.act('dock')}>
          <Rocket /> Launch
        </Button>
      </nav>
    </section>
  );
}
