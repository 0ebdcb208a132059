// The outfitter's shelf of local wares: this station's first, and then where each of the others is sold.

import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { statRow, type Shelf } from '@/space/shop/shop-item';
import { worldName } from '@/space/text/world-names';
import {
  LOCAL_WARES,
  localWareOf,
  WARE_PRICES,
  WARE_VALUES,
  worldSelling,
  type LocalWare,
} from '../../content/stations/wares';
import type { Order } from '../../sim/command';
import type { CampaignState } from '../../sim/state';
import { nextWarePrice } from '../../sim/stations/orders';
import { discounted } from '../../sim/stations/standing';
import { WARE_TEXT } from '../../text/stations/wares';
import { orderOffer, type Item } from './items';
import { LOCAL_WARE_PICTURES } from './local-ware-pictures';

function wareItem(campaign: CampaignState, ware: LocalWare): Item {
  const { name, short, description, stat, inSeconds } = WARE_TEXT[ware];
  const level = campaign.stations.wares[ware] ?? 0;
  const here = worldSelling(ware) === campaign.world;
  const written = (at: number): string => {
    const value = WARE_VALUES[ware][Math.min(WARE_PRICES.length, Math.max(1, at)) - 1] ?? 0;
    return inSeconds ? t('{seconds, number} s', { seconds: value }) : formatCount(value);
  };
  const price = here ? formatCount(discounted(campaign, nextWarePrice(campaign, ware) ?? 0)) : '';
  const buy = orderOffer(campaign, level === 0 ? t('Buy') : t('Upgrade'), { type: 'stations', action: 'buy', ware });
  return {
    id: ware,
    name: name(),
    short: short(),
    picture: LOCAL_WARE_PICTURES[ware],
    text: description(),
    hint: t('It takes no slot, and goes with you to any ship.'),
    note: level > 0 ? t('L{level}', { level }) : price,
    mark: level > 0 ? 'fitted' : here ? undefined : 'locked',
    level: { now: level, max: WARE_PRICES.length },
    stats: [
      statRow(stat(), written(level), written(level + 1)),
      statRow(t('Sold only in'), worldName(worldSelling(ware))),
    ],
    offers: here ? [buy] : [],
  };
}

export function localWareShelf(campaign: CampaignState): Shelf<Order> {
  const own = wareItem(campaign, localWareOf(campaign.world));
  const others = LOCAL_WARES.filter((ware) => ware !== own.id).map((ware) => wareItem(campaign, ware));
  return { name: t('Local'), overview: own, items: [own, ...others] };
}

/** Points to the local shelf, until this station's ware is owned. */
export function describeLocalWare({ world, stations }: CampaignState): string | undefined {
  const ware = localWareOf(world);
  return stations.wares[ware] ? undefined : t('Only here: the {ware}, under Local.', { ware: WARE_TEXT[ware].name() });
}

/** Those that are owned, for the inventory. */
export function ownedWareItems(campaign: CampaignState): Item[] {
  return LOCAL_WARES.filter((ware) => campaign.stations.wares[ware]).map((ware) => wareItem(campaign, ware));
}
