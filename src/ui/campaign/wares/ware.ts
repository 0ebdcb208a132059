// The campaign's wares, whose offers are its orders.

import { formatCount } from '../../../core/counts';
import type { Order } from '../../../modes/campaign/command';
import { termsOf } from '../../../modes/campaign/orders';
import { rankLacking } from '../../../modes/campaign/outfitter';
import type { CampaignState } from '../../../modes/campaign/state';
import type * as Wares from '../../shop/ware';

export type Offer = Wares.Offer<Order>;
export type Card = Wares.Card<Order>;
export type Ware = Wares.Ware<Order>;
export type Shelf = Wares.Shelf<Order>;

export function offer(campaign: CampaignState, label: string, order: Order): Offer {
  const terms = termsOf(campaign, order);
  const price = 'price' in terms ? terms.price : 0;
  const lock = rankLacking(campaign, order)?.name;
  return { label, order, lock, price: price === 0 ? '' : `${price < 0 ? '+' : ''}${formatCount(Math.abs(price))}` };
}
