import { Hexagon, Package } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { unitsHeld } from '../../modes/campaign/hold';
import { shipOf } from '../../content/outfit';
import { formatCount } from '../format';
import type { DeckProps } from './deck';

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
        </p>
      </div>
      {children}
    </header>
  );
}
