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
import { GOOD_NAMES, GOODS, type Good } from '../../../content/goods';
import { worldAt } from '../../../content/worlds';
import { formatCount } from '../../../core/counts';
import { bestRoute, knownMarkets, mostToBuy, mostToSell, priceOf } from '../../../modes/campaign/market';
import type { CampaignState } from '../../../modes/campaign/state';
import { figure } from '../../shop/ware';
import type { Deck } from '../deck';
import { towCard } from './tow';
import { offer, type Card, type Shelf, type Ware } from './ware';

const LOOKS: Record<Good, readonly [LucideIcon, string]> = {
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

function lookOf(good: Good): Pick<Card, 'name' | 'picture' | 'tone'> {
  const [picture, tone] = LOOKS[good];
  return { name: GOODS[good].name, picture, tone };
}

export function listGoods(goods: readonly Good[]): string {
  return goods.map((good) => GOODS[good].name).join(', ');
}

export function describeRoute(campaign: CampaignState): string {
  const route = bestRoute(campaign);
  if (!route) return 'Buy low, sell high. Dock in another world to learn its prices.';
  return `Best route: ${GOODS[route.good].name} from ${worldAt(route.from).name} to ${worldAt(route.to).name}, +${route.profit} each.`;
}

/** A good as the hold shows it, with the best prices known for it elsewhere. */
export function goodAboard(campaign: CampaignState, good: Good): Ware {
  const look = lookOf(good);
  const aboard = campaign.pilot.cargo[good] ?? 0;
  const { makes, wants } = worldAt(campaign.world);
  const elsewhere = knownMarkets(campaign)
    .filter((world) => world !== campaign.world)
    .map((world) => ({ world, price: -priceOf(campaign, good, -1, world) }))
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
    figures: [figure('Aboard', aboard), ...elsewhere.map(({ world, price }) => figure(worldAt(world).name, price))],
    offers: [
      offer(campaign, 'Jettison all', { type: 'jettison', good, units: aboard }),
      { ...offer(campaign, 'Jettison 1', { type: 'jettison', good, units: 1 }), main: false },
    ],
  };
}

function goodOnSale(campaign: CampaignState, good: Good): Ware {
  const ware = goodAboard(campaign, good);
  const { makes, wants } = worldAt(campaign.world);
  const aboard = campaign.pilot.cargo[good] ?? 0;
  const [selling, buying] = [mostToSell(campaign, good), mostToBuy(campaign, good)];
  // The same four buttons always, so that none changes its meaning under a finger.
  const deals = (type: 'buy' | 'sell', word: string, most: number, main: boolean): Card['offers'] => [
    offer(campaign, `${word} 1`, { type, good, units: 1 }),
    { ...offer(campaign, `${word} ${most > 1 ? most : 'all'}`, { type, good, units: Math.max(1, most) }), main },
  ];
  const [asked, paid] = [priceOf(campaign, good, 1), -priceOf(campaign, good, -1)];
  return {
    ...ware,
    short: aboard > 0 ? `${ware.name} ×${aboard}` : ware.name,
    note: formatCount(aboard > 0 ? paid : asked),
    mark: makes.includes(good) ? 'cheap' : wants.includes(good) ? 'wanted' : undefined,
    figures: [
      figure('Aboard', aboard, aboard > 0 ? aboard - selling : buying),
      figure('Buy at', asked),
      figure('Sell at', paid),
      ...ware.figures.slice(1),
    ],
    offers: [...deals('buy', 'Buy', buying, aboard === 0), ...deals('sell', 'Sell', selling, aboard > 0)],
  };
}

function overviewOf(campaign: CampaignState): Card {
  const { makes, wants } = worldAt(campaign.world);
  return {
    name: 'Market',
    picture: Store,
    text: describeRoute(campaign),
    lists: [
      { name: 'Cheap here', mark: 'cheap', things: makes.map(lookOf) },
      { name: 'Sells high here', mark: 'wanted', things: wants.map(lookOf) },
    ],
    figures: [],
    offers: [],
  };
}

export function marketShelves(campaign: CampaignState, deck: Deck): Shelf[] {
  const overview = towCard(deck) ?? overviewOf(campaign);
  return [{ name: 'Market', overview, wares: GOOD_NAMES.map((good) => goodOnSale(campaign, good)) }];
}
