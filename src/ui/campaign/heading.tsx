import { Hexagon, Package } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formatCount } from '../../core/counts';
import { unitsHeld } from '../../modes/campaign/hold';
import { shipOf } from '../../content/outfit';
import type { DeckProps } from './deck';

/** What was last paid in or out, shown for a moment. */
function Change({ salvage }: { salvage: number }): VNode | null {
  const seen = useRef({ salvage, change: 0 }).current;
  if (seen.salvage !== salvage) Object.assign(seen, { salvage, change: salvage - seen.salvage });
  const change = `${seen.change > 0 ? '+' : '-'}${formatCount(Math.abs(seen.change))}`;
  if (seen.change === 0) return null;
  return <i key={salvage} class={seen.change > 0 ? 'change gain' : 'change'} data-change={change} aria-hidden="true" />;
}

/** The top of a counter or a panel: its name, and what the player has to spend. */
export function Heading({ deck, name, children }: DeckProps & { name: string; children?: ComponentChildren }): VNode {
  const campaign = deck.read();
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
            {`${unitsHeld(campaign)}/${shipOf(campaign.pilot).hold}`}
          </b>
          <Change salvage={campaign.flight.kit.salvage} />
        </p>
      </div>
      {children}
    </header>
  );
}
