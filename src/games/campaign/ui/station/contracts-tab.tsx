// The Contracts tab: the board's notices, the clients, the contracts in hand, and the standing and rank that they work toward.

import { Medal } from 'lucide-preact';
import type { VNode } from 'preact';
import { rankAt, RANKS, type Rank } from '../../content/ranks';
import { MAX_CONTRACTS } from '../../sim/jobs/contract-board';
import { ItemDetail, ItemTile } from '@/space/shop/shop';
import type { StoreProps } from '../hud-store';
import { contractsOverview, signedContractItems, offeredContractItems } from '../shop/jobs';
import { rankName, commaList } from '../../text/names';
import { t } from '@/engine/i18n/messages';
import type { Item } from '../shop/items';
import * as v from 'valibot';
import { ShipSchema } from '../../sim/state';
import { SHIP_TEXT } from '@/space/text/ships';
import { fittingName } from '@/space/text/fittings';
import { Button } from '@/engine/ui/button';
import { standingOf } from '../../sim/stations/standing';
import { standingName } from '../../text/stations/standing';
import { clientItems, standingCard } from '../shop/clients';
import { StandingPips } from './keeper';

const STANDING_ID = 'standing';

function describeUnlocks(rank: Rank, { licences, tier }: Rank): string {
  const names = licences.map((item) => (v.is(ShipSchema, item) ? SHIP_TEXT[item].name() : fittingName(item)));
  if (tier > rank.tier) names.push(t('tier {tier} guns', { tier }));
  return t('Next rank unlocks {items}', { items: commaList(names) });
}

export function RankProgress({ merit }: { merit: number }): VNode {
  const rank = rankAt(merit);
  const next = RANKS[RANKS.indexOf(rank) + 1];
  return (
    <div class="track rank-progress">
      <p>
        <Medal />
        <strong>{rankName(rank.id)}</strong>
        <i class="bar" style={`--share:${next ? merit / next.merit : 1}`} />
        {next ? t('{merit} of {needed} merit', { merit, needed: next.merit }) : t('{merit} merit', { merit })}
      </p>
      <small>{next ? describeUnlocks(rank, next) : t('Every ship and gun is unlocked')}</small>
    </div>
  );
}

export function ContractsTab({ store }: StoreProps): VNode {
  const campaign = store.read();
  const [notices, held] = [
    [...offeredContractItems(campaign), ...clientItems(campaign)],
    signedContractItems(campaign),
  ];
  const chosen = [...notices, ...held].find(({ id }) => id === store.stationSelection.value.itemId);
  const showsStanding = store.stationSelection.value.itemId === STANDING_ID;
  const select = ({ id }: Pick<Item, 'id'>): void => store.openStationTab('contracts', { shelf: 0, itemId: id });
  const tile = (item: Item): VNode => (
    <ItemTile key={item.id} item={item} chosen={item === chosen} onPress={() => select(item)} />
  );
  return (
    <>
      <div class="shelf">
        <div class="shop-items contract-board">
          <h2>{t('On offer')}</h2>
          {notices.map(tile)}
          <h2>{t('In hand')}</h2>
          {held.map(tile)}
          {Array.from({ length: MAX_CONTRACTS - held.length }, (_, slot) => (
            <i key={slot} class="empty-contract-slot" />
          ))}
          <Button
            class="standing"
            label={t('Standing')}
            pressed={showsStanding}
            onPress={() => select({ id: STANDING_ID })}
          >
            <small>{t('Standing')}</small>
            <strong>{standingName(standingOf(campaign).id)}</strong>
            <StandingPips campaign={campaign} />
          </Button>
          <RankProgress merit={campaign.pilot.merit} />
        </div>
      </div>
      <ItemDetail
        orderHandler={store}
        card={chosen ?? (showsStanding ? standingCard(campaign) : contractsOverview(campaign))}
      />
    </>
  );
}
