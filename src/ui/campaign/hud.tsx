// The campaign in play: the flight's HUD with the campaign's own buttons, or the station while the ship is docked.

import { DoorOpen, Flag, Package, PackagePlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIONS } from '../../input/actions';
import { Button } from '../button';
import { Gauge } from '../hud/gauge';
import { Hud } from '../hud/hud';
import type { Readings } from '../hud/readings';
import { ICONS } from './icons';
import { Comm } from '../story/comm';
import type { Hint } from './coach';
import type { DeckProps } from './deck';
import type { Dials } from './dials';
import { Station } from './station';
import '../shop/console.css';
import '../shop/shop.css';
import './charts.css';
import './coach.css';
import './station.css';
import '../story/comm.css';
import '../story/story.css';

interface Props extends DeckProps {
  readings: Readings;
  dials: Dials;
}

function Errands({ deck: { shell }, dials: { dock, drones, formation, buildable, hint, learning } }: Props): VNode {
  const urged = (name: Hint): string => (hint.value === name ? ' urged' : learning.value ? ' unasked' : '');
  const word = dock.word.value;
  const DockIcon = { Jump: DoorOpen, Load: PackagePlus, Race: Flag }[word] ?? ICONS.dock;
  return (
    <div class="errands">
      <Button instant class="square map" label={ACTIONS.map.label} action="map" onPress={() => shell.act('map')}>
        <ICONS.map />
      </Button>
      <Button
        instant
        class={formation.ready.value ? 'square formation' : 'square formation idle'}
        label={ACTIONS.formation.label}
        action="formation"
        dimmed={!formation.ready.value}
        pressed={formation.held.value}
        onPress={() => shell.act('formation')}
      >
        <ICONS.formation />
      </Button>
      <Button
        instant
        class={buildable.value ? 'square build' : 'square build idle'}
        label={ACTIONS.build.label}
        action="build"
        onPress={() => shell.act('build')}
      >
        <ICONS.build />
      </Button>
      <Button
        instant
        class={drones.ready.value ? `square drones${urged('drones')}` : 'square drones idle'}
        label={ACTIONS.drones.label}
        action="drones"
        dimmed={!drones.ready.value}
        pressed={drones.out.value}
        onPress={() => shell.act('drones')}
      >
        <ICONS.drones />
        {drones.ready.value && <small>{drones.out.value ? 'Recall' : 'Mine'}</small>}
      </Button>
      <Button
        instant
        class={`square dock${urged('dock')}`}
        label={dock.ready.value ? undefined : word}
        action="dock"
        dimmed={!dock.ready.value}
        onPress={() => shell.act('dock')}
      >
        <DockIcon />
        {dock.ready.value && <small>{word}</small>}
      </Button>
    </div>
  );
}

function Hold({ dials: { hold } }: Pick<Props, 'dials'>): VNode {
  return (
    <p class={hold.full.value ? 'hold full' : 'hold'}>
      <Package aria-label="Hold" role="img" />
      <b>{hold.figure}</b>
    </p>
  );
}

export function CampaignHud(props: Props): VNode {
  const { deck, readings, dials } = props;
  if (deck.docked.value) return <Station deck={deck} readings={readings} />;
  return (
    <Hud
      shell={deck.shell}
      readings={readings}
      figure={<Hold dials={dials} />}
      comm={<Comm deck={deck} />}
      gauge={<Gauge exposure={dials.exposure} />}
    >
      <Errands {...props} />
    </Hud>
  );
}

/** Law 3: the last three are behind More, and so are the buttons that a small screen may have no room for. */
export const BEHIND_MORE = ['map', 'drones', 'build', 'formation', 'inventory', 'jobs', 'log'] as const;

export function MoreTiles({ deck: { shell } }: DeckProps): VNode {
  return (
    <div class="errand-tiles">
      {BEHIND_MORE.map((action) => {
        const Icon = ICONS[action];
        return (
          <Button key={action} class="tile" action={action} onPress={() => shell.act(action)}>
            <Icon />
            <span>{ACTIONS[action].label}</span>
          </Button>
        );
      })}
    </div>
  );
}
