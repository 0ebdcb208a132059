// The Contracts counter: the board's notices, the contracts in hand, and the rank that they work toward.

import { Medal } from 'lucide-preact';
import type { VNode } from 'preact';
import { GUNS } from '@/space/content/guns';
import { rankAt, RANKS, type Rank } from '../../content/ranks';
import { SHIPS } from '@/space/content/ships';
import { MAX_CONTRACTS } from '../../sim/jobs/contract-board';
import { ItemDetail, ItemTile } from '@/space/shop/shop';
import type { StoreProps } from '../hud-store';
import { contractsOverview, signedContractItems, offeredContractItems } from '../shop/jobs';
import type { ShopItem } from '../shop/shop-item';

const LICENSED_ITEMS = { ...SHIPS, ...GUNS };

function describeUnlocks(rank: Rank, next: Rank): string {
  const names = next.licences.map((ware) => LICENSED_ITEMS[ware].name);
  return [...names, ...(next.tier > rank.tier ? [`tier ${next.tier} guns`] : [])].join(', ');
}

export function RankProgress({ merit }: { merit: number }): VNode {
  const rank = rankAt(merit);
  const next = RANKS[RANKS.indexOf(rank) + 1];
  return (
    <div class="track rank-progress">
      <p>
        <Medal />
        <strong>{rank.name}</strong>
        <i class="bar" style={`--share:${next ? merit / next.merit : 1}`} />
        {next ? `${merit} of ${next.merit} merit` : `${merit} merit`}
      </p>
      <small>{next ? `Next rank unlocks ${describeUnlocks(rank, next)}` : 'Every ship and gun is unlocked'}</small>
    </div>
  );
}

export function ContractsTab({ store }: StoreProps): VNode {
  const campaign = store.read();
  const [notices, held] = [offeredContractItems(campaign), signedContractItems(campaign)];
  const chosen = [...notices, ...held].find(({ id }) => id === store.stationSelection.value.itemId);
  const tile = (ware: ShopItem): VNode => (
    <ItemTile
      key={ware.id}
      ware={ware}
      chosen={ware === chosen}
      onPress={() => store.openStationTab('contracts', { shelf: 0, itemId: ware.id })}
    />
  );
  return (
    <>
      <div class="shelf">
        <div class="shop-items contract-board">
          <h2>On offer</h2>
          {notices.map(tile)}
          <h2>In hand</h2>
          {held.map(tile)}
          {Array.from({ length: MAX_CONTRACTS - held.length }, (_, slot) => (
            <i key={slot} class="empty-contract-slot" />
          ))}
          <RankProgress merit={campaign.pilot.merit} />
        </div>
      </div>
      <ItemDetail orderHandler={store} card={chosen ?? contractsOverview(campaign)} />
    </>
  );
}
