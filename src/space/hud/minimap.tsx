import { useComputed } from '@preact/signals';
import { Radar } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '@/engine/ui/button';
import type { MinimapPaths } from './minimap-paths';
import type { HudProps } from './top-bar';

const LAYERS: readonly (keyof MinimapPaths)[] = [
  'rim',
  'currents',
  'dangers',
  'rocks',
  'ore',
  'course',
  'finds',
  'friends',
  'goals',
  'raiders',
  'player',
];

function MinimapLayer({ hudStore, layer }: Pick<HudProps, 'hudStore'> & { layer: keyof MinimapPaths }): VNode {
  return <path class={layer} d={useComputed(() => hudStore.minimapPaths.value?.[layer] ?? '')} />;
}

/** Law 8: the standings of a race. */
function RaceStandings({ hudStore }: Pick<HudProps, 'hudStore'>): VNode | null {
  const rows = hudStore.standings.value;
  if (rows.length === 0) return null;
  return (
    <ol class="race-standings" aria-label="Standings">
      {rows.map(({ name, rings, mine }, index) => (
        <li key={name} aria-current={mine}>
          <b>{index + 1}</b>
          <span>{name}</span>
          <i>{rings}</i>
        </li>
      ))}
    </ol>
  );
}

export function Minimap({ host, hudStore }: HudProps): VNode {
  const open = host.profile.value.minimap;
  const toggle = (): void => host.configure({ minimap: !open });
  const keep = (element: HTMLElement | null): void => {
    hudStore.minimap.element = element;
  };
  return (
    <div class={hudStore.minimap.covering.value ? 'minimap over-raider' : 'minimap'} ref={keep}>
      {open ? (
        <Button instant class="chart" label="Hide map" onPress={toggle}>
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            {LAYERS.map((layer) => (
              <MinimapLayer key={layer} hudStore={hudStore} layer={layer} />
            ))}
          </svg>
          <small aria-hidden="true">Hide</small>
        </Button>
      ) : (
        <Button instant class="square" label="Show map" onPress={toggle}>
          <Radar />
        </Button>
      )}
      <RaceStandings hudStore={hudStore} />
    </div>
  );
}
