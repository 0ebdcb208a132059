import { useComputed } from '@preact/signals';
import { EyeOff, Radar } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '@/engine/ui/button';
import { Face } from './hud-button';
import { MINIMAP_LAYERS, type MinimapPaths } from './minimap-paths';
import type { HudProps } from './top-bar';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';

function MinimapLayer({ hudStore, layer }: HudProps & { layer: keyof MinimapPaths }): VNode {
  return <path class={layer} d={useComputed(() => hudStore.minimapPaths.value?.[layer] ?? '')} />;
}

function RaceStandings({ hudStore }: HudProps): VNode | null {
  const rows = hudStore.standings.value;
  if (rows.length === 0) return null;
  return (
    <ol class="race-standings" aria-label={t('Standings')}>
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

export function Minimap({ hudStore }: HudProps): VNode {
  const host = useHost();
  const open = host.profile.value.minimap;
  const toggle = (): void => host.configure({ minimap: !open });
  return (
    <div class={hudStore.minimapCoversRaider.value ? 'minimap over-raider' : 'minimap'} ref={hudStore.minimapRef}>
      {open ? (
        <Button instant class="chart" label={t('Hide map')} onPress={toggle}>
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            {MINIMAP_LAYERS.map((layer) => (
              <MinimapLayer key={layer} hudStore={hudStore} layer={layer} />
            ))}
          </svg>
          <span class="tab-label">
            <Face icon={EyeOff} word={t('Hide')} />
          </span>
        </Button>
      ) : (
        <Button instant class="square" label={t('Show map')} onPress={toggle}>
          <Face icon={Radar} word={t('Map')} />
        </Button>
      )}
      <RaceStandings hudStore={hudStore} />
    </div>
  );
}
