// The Contracts counter: the board's notices, the contracts in hand, and the rank that they work toward.

import { Medal } from 'lucide-preact';
import type { VNode } from 'preact';
import { GUNS } from '../../content/guns';
import { rankAt, RANKS, type Rank } from '../../content/ranks';
import { SHIPS } from '../../content/ships';
import { MOST_CONTRACTS } from '../../modes/campaign/board';
import { Detail, Tile } from '../shop/shop';
import type { DeckProps } from './deck';
import { contractsOverview, heldWares, noticeWares } from './wares/jobs';
import type { Ware } from './wares/ware';

const LICENSED = { ...SHIPS, ...GUNS };

function gainsOf(rank: Rank, next: Rank): string {
  const names = next.licences.map((ware) => LICENSED[ware].name);
  return [...names, ...(next.tier > rank.tier ? [`tier ${next.tier} guns`] : [])].join(', ');
}

export function Standing({ merit }: { merit: number }): VNode {
  const rank = rankAt(merit);
  const next = RANKS[RANKS.indexOf(rank) + 1];
  return (
    <div class="track standing">
      <p>
        <Medal />
        <strong>{rank.name}</strong>
        <i class="bar" style={`--share:${next ? merit / next.merit : 1}`} />
        {next ? `${merit} of ${next.merit} merit` : `${merit} merit`}
      </p>
      <small>{next ? `Next rank unlocks ${gainsOf(rank, next)}` : 'Every ship and gun is unlocked'}</small>
    </div>
  );
}

export function Contracts({ deck }: DeckProps): VNode {
  const campaign = deck.read();
  const [notices, held] = [noticeWares(campaign), heldWares(campaign)];
  const chosen = [...notices, ...held].find(({ id }) => id === deck.atCounter.value.ware);
  const tile = (ware: Ware): VNode => (
    <Tile
      key={ware.id}
      ware={ware}
      chosen={ware === chosen}
      onPress={() => deck.openCounter('contracts', { shelf: 0, ware: ware.id })}
    />
  );
  return (
    <>
      <div class="shelf">
        <div class="wares notices">
          <h2>On offer</h2>
          {notices.map(tile)}
          <h2>In hand</h2>
          {held.map(tile)}
          {Array.from({ length: MOST_CONTRACTS - held.length }, (_, slot) => (
            <i key={slot} class="vacant" />
          ))}
          <Standing merit={campaign.pilot.merit} />
        </div>
      </div>
      <Detail till={deck} card={chosen ?? contractsOverview(campaign)} />
    </>
  );
}
