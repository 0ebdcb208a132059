import { Hexagon, Package } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formatCount } from '@/engine/i18n/numbers';
import { cargoUnits } from '../sim/economy/cargo';
import { fittedHull } from '@/space/content/outfit';
import type { StoreProps } from './hud-store';
import { tuningOf } from '../content/rulesets';

/** What was last paid in or out, shown for a moment. */
function SalvageChange({ salvage }: { salvage: number }): VNode | null {
  const seen = useRef({ salvage, change: 0 }).current;
  if (seen.salvage !== salvage) Object.assign(seen, { salvage, change: salvage - seen.salvage });
  const change = `${seen.change > 0 ? '+' : '-'}${formatCount(Math.abs(seen.change))}`;
  if (seen.change === 0) return null;
  return <i key={salvage} class={seen.change > 0 ? 'change gain' : 'change'} data-change={change} aria-hidden="true" />;
}

/** The top of a counter or a panel: its name, and what the player has to spend. */
export function PanelHeading({
  store,
  name,
  children,
}: StoreProps & { name: string; children?: ComponentChildren }): VNode {
  const campaign = store.read();
  return (
    <header>
      <div>
        <h1>{name}</h1>
        <p>
          <b class="salvage">
            <Hexagon aria-label="Salvage" role="img" />
            {formatCount(campaign.flight.kit.salvage)}
          </b>
          <b>
            <Package aria-label="Hold" role="img" />
            {`${cargoUnits(campaign)}/${fittedHull(campaign.pilot, tuningOf(campaign)).hold}`}
          </b>
          <SalvageChange salvage={campaign.flight.kit.salvage} />
        </p>
      </div>
      {children}
    </header>
  );
}
