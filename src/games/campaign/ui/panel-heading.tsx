import { Hexagon, Package } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formatCount } from '@/engine/i18n/format-quantities';
import { cargoUnits } from '../sim/economy/cargo';
import type { StoreProps } from './hud-store';
import { t } from '@/engine/i18n/messages';
import { pilotHull } from '../sim/state';

/** The last gain or loss of salvage, shown for a moment. */
function SalvageChange({ salvage }: { salvage: number }): VNode | null {
  const seen = useRef({ salvage, change: 0 }).current;
  if (seen.salvage !== salvage) Object.assign(seen, { salvage, change: salvage - seen.salvage });
  const change = `${seen.change > 0 ? '+' : '-'}${formatCount(Math.abs(seen.change))}`;
  if (seen.change === 0) return null;
  return <i key={salvage} class={seen.change > 0 ? 'change gain' : 'change'} data-change={change} aria-hidden="true" />;
}

/** The top of the station or of a panel: its name, and what the player has to spend. */
export function PanelHeading(props: StoreProps & { name: string; children?: ComponentChildren }): VNode {
  const campaign = props.store.read();
  return (
    <header>
      <div>
        <h1>{props.name}</h1>
        <p>
          <b class="salvage">
            <Hexagon aria-label={t('Salvage')} role="img" />
            {formatCount(campaign.flight.kit.salvage)}
          </b>
          <b>
            <Package aria-label={t('Hold')} role="img" />
            {`${cargoUnits(campaign)}/${pilotHull(campaign).hold}`}
          </b>
          <SalvageChange salvage={campaign.flight.kit.salvage} />
        </p>
      </div>
      {props.children}
    </header>
  );
}
