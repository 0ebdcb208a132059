// The market's shelf.

import {
  Cog,
  Cpu,
  Diamond,
  Droplets,
  Eclipse,
  Gem,
  Magnet,
  Mountain,
  Pill,
  Store,
  Sun,
  Triangle,
  Wheat,
  type LucideIcon,
} from 'lucide-preact';
import { GOOD_NAMES, GOODS, type Good } from '../../content/goods';
import { worldAt } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import { bestTradeRoute, knownMarkets, maxUnitsToBuy, maxUnitsToSell, marketPrice } from '../../sim/economy/market';
import type { CampaignState } from '../../sim/state';
import { statRow } from '@/space/shop/shop-item';
import type { CampaignHudStore } from '../hud-store';
import { towCard } from './tow-card';
import { orderOffer, type ItemDetails, type Shelf, type ShopItem } from './shop-item';

const GOOD_ICONS: Record<Good, readonly [LucideIcon, string]> = {
  ferrite: [Magnet, '#6ceda0'],
  tidesalt: [Droplets, '#5fe1e1'],
  ochre: [Mountain, '#f0b060'],
  voltglass: [Triangle, '#c49bff'],
  jet: [Diamond, '#aab4d0'],
  frostgem: [Gem, '#b8ecff'],
  sunstone: [Sun, '#ff9a4a'],
  umbrite: [Eclipse, '#ff8fd0'],
  rations: [Wheat, '#f2e08a'],
  parts: [Cog, '#d0d8e8'],
  medicine: [Pill, '#ff9c9c'],
  circuits: [Cpu, '#8fb8ff'],
};
const MARKETS_SHOWN = 3;

function goodAppearance(good: Good): Pick<ItemDetails, 'name' | 'picture' | 'tone'> {
  const [picture, tone] = GOOD_ICONS[good];
  return { name: GOODS[good].name, picture, tone };
}

export function listGoods(goods: readonly Good[]): string {
  return goods.map((good) => GOODS[good].name).join(', ');
}

export function describeBestTradeRoute(campaign: CampaignState): string {
  const route = bestTradeRoute(campaign);
  if (!route) return 'Buy low, sell high. Dock in another world to learn its prices.';
  return `Best route: ${GOODS[route.good].name} from ${worldAt(route.from).name} to ${worldAt(route.to).name}, +${route.profit} each.`;
}

/** A good as the hold shows it, with the best prices known for it elsewhere. */
export function cargoItem(campaign: CampaignState, good: Good): ShopItem {
  const look = goodAppearance(good);
  const aboard = campaign.pilot.cargo[good] ?? 0;
  const { makes, wants } = worldAt(campaign.world);
  const elsewhere = knownMarkets(campaign)
    .filter((world) => world !== campaign.world)
    .map((world) => ({ world, price: -marketPrice(campaign, good, -1, world) }))
    .toSorted((a, b) => b.price - a.price)
    .slice(0, MARKETS_SHOWN);
  const here = makes.includes(good)
    ? 'Made here: a good place to buy.'
    : wants.includes(good)
      ? 'Wanted here: a good place to sell.'
      : 'An ordinary price here.';
  return {
    ...look,
    id: good,
    short: look.name,
    note: `×${aboard}`,
    text: elsewhere.length > 0 ? `${here} Other worlds pay as shown.` : here,
    stats: [statRow('Aboard', aboard), ...elsewhere.map(({ world, price }) => statRow(worldAt(world).name, price))],
    offers: [
      orderOffer(campaign, 'Jettison all', { type: 'jettison', good, units: aboard }),
      { ...orderOffer(campaign, 'Jettison 1', { type: 'jettison', good, units: 1 }), main: false },
    ],
  };
}

function marketItem(campaign: CampaignState, good: Good): ShopItem {
  const ware = cargoItem(campaign, good);
  const { makes, wants } = worldAt(campaign.world);
  const aboard = campaign.pilot.cargo[good] ?? 0;
  const [selling, buying] = [maxUnitsToSell(campaign, good), maxUnitsToBuy(campaign, good)];
  // The same four buttons always, so that none changes its meaning under a finger.
  const deals = (type: 'buy' | 'sell', word: string, most: number, main: boolean): ItemDetails['offers'] => [
    orderOffer(campaign, `${word} 1`, { type, good, units: 1 }),
    { ...orderOffer(campaign, `${word} ${most > 1 ? most : 'all'}`, { type, good, units: Math.max(1, most) }), main },
  ];
  const [asked, paid] = [marketPrice(campaign, good, 1), -marketPrice(campaign, good, -1)];
  return {
    ...ware,
    short: aboard > 0 ? `${ware.name} ×${aboard}` : ware.name,
    note: formatCount(aboard > 0 ? paid : asked),
    mark: makes.includes(good) ? 'cheap' : wants.includes(good) ? 'wanted' : undefined,
    stats: [
      statRow('Aboard', aboard, aboard > 0 ? aboard - selling : buying),
      statRow('Buy at', asked),
      statRow('Sell at', paid),
      ...ware.stats.slice(1),
    ],
    offers: [...deals('buy', 'Buy', buying, aboard === 0), ...deals('sell', 'Sell', selling, aboard > 0)],
  };
}

function marketOverview(campaign: CampaignState): ItemDetails {
  const { makes, wants } = worldAt(campaign.world);
  return {
    name: 'Market',
    picture: Store,
    text: describeBestTradeRoute(campaign),
    lists: [
      { name: 'Cheap here', mark: 'cheap', items: makes.map(goodAppearance) },
      { name: 'Sells high here', mark: 'wanted', items: wants.map(goodAppearance) },
    ],
    stats: [],
    offers: [],
  };
}

export function marketShelves(campaign: CampaignState, deck: CampaignHudStore): Shelf[] {
  const overview = towCard(deck) ?? marketOverview(campaign);
  return [{ name: 'Market', overview, items: GOOD_NAMES.map((good) => marketItem(campaign, good)) }];
}
