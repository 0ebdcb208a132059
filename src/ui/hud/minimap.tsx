import { useComputed } from '@preact/signals';
import { Radar } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../button';
import type { Chart } from './blips';
import type { HudProps } from './top';

const LAYERS: readonly (keyof Chart)[] = [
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

function Marks({ readings, layer }: Pick<HudProps, 'readings'> & { layer: keyof Chart }): VNode {
  return <path class={layer} d={useComputed(() => readings.chart.value?.[layer] ?? '')} />;
}

/** Law 8: the standings of a race. */
function Board({ readings }: Pick<HudProps, 'readings'>): VNode | null {
  const rows = readings.standings.value;
  if (rows.length === 0) return null;
  return (
    <ol class="board" aria-label="Standings">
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

export function Minimap({ shell, readings }: HudProps): VNode {
  const open = shell.profile.value.minimap;
  const toggle = (): void => shell.configure({ minimap: !open });
  const keep = (element: HTMLElement | null): void => {
    readings.minimap.element = element;
  };
  return (
    <div class={readings.minimap.covering.value ? 'minimap covering' : 'minimap'} ref={keep}>
      {open ? (
        <Button instant class="chart" label="Hide map" onPress={toggle}>
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            {LAYERS.map((layer) => (
              <Marks key={layer} readings={readings} layer={layer} />
            ))}
          </svg>
          <small aria-hidden="true">Hide</small>
        </Button>
      ) : (
        <Button instant class="square" label="Show map" onPress={toggle}>
          <Radar />
        </Button>
      )}
      <Board readings={readings} />
    </div>
  );
}
