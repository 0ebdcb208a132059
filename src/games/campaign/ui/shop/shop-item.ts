// The campaign's wares, whose offers are its orders.

import { formatCount } from '@/engine/i18n/numbers';
import type { Order } from '../../sim/command';
import { quoteOrder } from '../../sim/orders';
import { missingRankFor } from '../../sim/economy/outfitter';
import type { CampaignState } from '../../sim/state';
import type * as Wares from '@/space/shop/shop-item';

export type Offer = Wares.Offer<Order>;
export type ItemDetails = Wares.ItemDetails<Order>;
export type ShopItem = Wares.ShopItem<Order>;
export type Shelf = Wares.Shelf<Order>;

export function orderOffer(campaign: CampaignState, label: string, order: Order): Offer {
  const terms = quoteOrder(campaign, order);
  const price = 'price' in terms ? terms.price : 0;
  const lock = missingRankFor(campaign, order)?.name;
  return { label, order, lock, price: price === 0 ? '' : `${price < 0 ? '+' : ''}${formatCount(Math.abs(price))}` };
}
