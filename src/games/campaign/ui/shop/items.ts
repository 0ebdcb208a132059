// Builds the campaign's shop items, and the buttons that give its orders.

import { formatCount } from '@/engine/i18n/format-quantities';
import type { ItemDetails, ShopItem, StatRow, Offer, Shelf } from '@/space/shop/shop-item';
import type { Order } from '../../sim/command';
import { missingRankFor } from '../../sim/economy/outfitter';
import { quoteOrder } from '../../sim/orders';
import type { CampaignState } from '../../sim/state';
import { rankName } from '../../text/names';
import { questionBefore } from '../../text/questions';
import { missingStandingFor } from '../../sim/stations/orders';
import { standingName } from '../../text/stations/standing';

type Card = ItemDetails<Order>;
export type Item = ShopItem<Order>;

/** A shelf's overview, which is shown until an item is selected. */
export function overviewCard(name: string, picture: Card['picture'], text: string, stats: StatRow[] = []): Card {
  return { name, picture, text, stats, offers: [] };
}

export const shelfOf = (overview: Card, items: Item[]): Shelf<Order> => ({ name: overview.name, overview, items });

/** A button for an order, with its price or the rank or standing that it waits for. It asks first if something would be lost. */
export function orderOffer(campaign: CampaignState, label: string, order: Order, main?: boolean): Offer<Order> {
  const deal = quoteOrder(campaign, order);
  const cost = 'price' in deal ? deal.price : 0;
  const price = cost === 0 ? '' : `${cost < 0 ? '+' : ''}${formatCount(Math.abs(cost))}`;
  const rank = missingRankFor(campaign, order);
  const standing = order.type === 'stations' ? missingStandingFor(campaign, order) : undefined;
  const lock = rank ? rankName(rank.id) : standing && standingName(standing.id);
  return { label, order, price, main, lock, question: questionBefore(campaign, order) };
}
