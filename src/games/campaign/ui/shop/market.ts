// Goods as shop items: in the market, and in the hold.

import { msg, t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { statRow, type ItemDetails, type Shelf, type Offer, type ItemList } from '@/space/shop/shop-item';
import { worldName } from '@/space/text/world-names';
import { GOOD_NAMES, marketOf, type Good } from '../../content/goods';
import type { Order } from '../../sim/command';
import { knownMarkets, maxUnitsToBuy, maxUnitsToSell, marketPrice } from '../../sim/economy/market';
import { tradesInHand } from '../../sim/jobs/deliveries';
import type { Assignment, CampaignState } from '../../sim/state';
import { goodName } from '../../text/names';
import { describeBestTradeRoute } from '../../text/places';
import type { CampaignHudStore } from '../hud-store';
import { orderOffer, overviewCard, type Item } from './items';
import { tradeStats } from './trades';
import { COUNTER_PICTURES, GOOD_PICTURES } from './pictures';

const PRICE_ADVICE = {
  cheap: msg('Made here: a good place to buy.'),
  wanted: msg('Wanted here: a good place to sell.'),
  ordinary: msg('An ordinary price here.'),
};
/** How many figures of a trade and of other markets there is room for. */
const EXTRA_ROWS = 3;

function goodAppearance(good: Good): Pick<Item, 'name' | 'picture'> {
  return { name: goodName(good), picture: GOOD_PICTURES[good] };
}

function priceMarkOf({ world }: CampaignState, good: Good): 'cheap' | 'wanted' | undefined {
  const { makes, wants } = marketOf(world);
  return makes.includes(good) ? 'cheap' : wants.includes(good) ? 'wanted' : undefined;
}

/** What the station tells a pilot who has been towed in. */
function towCard({ host, sawDeath }: CampaignHudStore, lost: { salvage: number; cargo: number }): ItemDetails<Order> {
  const text = t('Your ship is whole again. The tow took your cargo and a tenth of your salvage.');
  const stats = [statRow(t('Salvage lost'), lost.salvage), statRow(t('Cargo lost'), lost.cargo)];
  const open = (): void => void host.session.watchReplay();
  const offers = sawDeath ? [{ label: t('Replay the last 10 s'), price: '', main: false, refusal: null, open }] : [];
  return { name: t('Towed in'), picture: COUNTER_PICTURES.towed, text, stats, offers };
}

/** The trade that a sale here would count for, or else one that wants the good in another world. */
function tradeFor(campaign: CampaignState, good: Good): Assignment | undefined {
  const trades = tradesInHand(campaign).filter(({ job }) => job.good === good);
  return trades.find(({ world }) => world === campaign.world) ?? trades[0];
}

function describeTrade(campaign: CampaignState, { world }: Assignment): string {
  if (world !== campaign.world) return t('Sell it in {world} to fill your order.', { world: worldName(world) });
  return t('Bring it from elsewhere and sell it here to fill your order.');
}

/** A good as the hold shows it, with any trade that wants it and the best prices known for it elsewhere. */
export function cargoItem(campaign: CampaignState, good: Good): Item {
  const aboard = campaign.pilot.cargo[good] ?? 0;
  const elsewhere = knownMarkets(campaign)
    .filter((world) => world !== campaign.world)
    .map((world) => ({ world, price: -marketPrice(campaign, good, -1, world) }))
    .toSorted((a, b) => b.price - a.price);
  const advice = PRICE_ADVICE[priceMarkOf(campaign, good) ?? 'ordinary']();
  const prices = elsewhere.map(({ world, price }) => statRow(worldName(world), price));
  const trade = tradeFor(campaign, good);
  return {
    ...goodAppearance(good),
    id: good,
    short: goodName(good),
    note: `×${aboard}`,
    text: trade
      ? describeTrade(campaign, trade)
      : prices.length > 0
        ? t('{advice} Other worlds pay as shown.', { advice })
        : advice,
    stats: [
      statRow(t('Aboard'), aboard),
      ...[...(trade ? tradeStats(campaign, trade) : []), ...prices].slice(0, EXTRA_ROWS),
    ],
    offers: [
      orderOffer(campaign, t('Jettison all'), { type: 'jettison', good, units: aboard }),
      // This button's own words say all that goes.
      { ...orderOffer(campaign, t('Jettison 1'), { type: 'jettison', good, units: 1 }, false), question: undefined },
    ],
  };
}

function tradeLabel(type: 'buy' | 'sell', units: number | 'all'): string {
  if (units === 'all') return type === 'buy' ? t('Buy all') : t('Sell all');
  return type === 'buy' ? t('Buy {units}', { units }) : t('Sell {units}', { units });
}

function marketItem(campaign: CampaignState, good: Good): Item {
  const item = cargoItem(campaign, good);
  const aboard = campaign.pilot.cargo[good] ?? 0;
  const [maxSold, maxBought] = [maxUnitsToSell(campaign, good), maxUnitsToBuy(campaign, good)];
  // There are always the same four buttons, so that none changes its meaning under a finger.
  const offers = (type: 'buy' | 'sell', max: number, main: boolean): Offer<Order>[] => [
    { ...orderOffer(campaign, tradeLabel(type, 1), { type, good, units: 1 }), repeats: true },
    orderOffer(campaign, tradeLabel(type, max > 1 ? max : 'all'), { type, good, units: Math.max(1, max) }, main),
  ];
  const [buyPrice, sellPrice] = [marketPrice(campaign, good, 1), -marketPrice(campaign, good, -1)];
  const afterTrade = statRow(t('Aboard'), aboard, aboard > 0 ? aboard - maxSold : maxBought);
  return {
    ...item,
    short: aboard > 0 ? `${item.name} ×${aboard}` : item.name,
    note: formatCount(aboard > 0 ? sellPrice : buyPrice),
    mark: priceMarkOf(campaign, good),
    stats: [afterTrade, statRow(t('Buy at'), buyPrice), statRow(t('Sell at'), sellPrice), ...item.stats.slice(1)],
    offers: [...offers('buy', maxBought, aboard === 0), ...offers('sell', maxSold, aboard > 0)],
  };
}

function marketOverview(campaign: CampaignState): ItemDetails<Order> {
  const { makes, wants } = marketOf(campaign.world);
  const lists: ItemList[] = [
    { name: t('Cheap here'), mark: 'cheap', items: makes.map(goodAppearance) },
    { name: t('Sells high here'), mark: 'wanted', items: wants.map(goodAppearance) },
  ];
  return { ...overviewCard(t('Market'), COUNTER_PICTURES.market, describeBestTradeRoute(campaign)), lists };
}

export function marketShelves(store: CampaignHudStore): Shelf<Order>[] {
  const campaign = store.read();
  const overview = campaign.visit.towed ? towCard(store, campaign.visit.towed) : marketOverview(campaign);
  return [{ name: t('Market'), overview, items: GOOD_NAMES.map((good) => marketItem(campaign, good)) }];
}
