// Stations' markets. A price moves in a straight line with demand, and demand fades by a fixed share each second.
// With a spread on top, no order of buying, selling and waiting at one station can pay.

import { minBy } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { GOOD_NAMES, marketOf, GOOD_PRICES, type Good } from '../../content/goods';
import { refuse, accept, type Deal } from '../command';
import { deliverGoods } from '../jobs/deliveries';
import { worldRecordOf, type CampaignState, type WorldRecord } from '../state';
import { standingOf } from '../stations/standing';
import { cargoRoomLeft, addCargo } from './cargo';

const MADE_HERE_PRICE_FACTOR = 0.75;
const WANTED_HERE_PRICE_FACTOR = 1.4;
const PRICE_RISE_PER_UNIT = 0.004;
/** A market stops selling at this much demand, and stops buying at as much below zero. */
export const MAX_DEMAND = 140;
const DEMAND_KEPT_PER_SECOND = 0.993;
const SETTLED_DEMAND = 0.05;

/** `profit` is on the first unit. */
type TradeRoute = { good: Good; from: number; to: number; profit: number };

export function basePrice(world: number, good: Good): number {
  const { makes, wants } = marketOf(world);
  const factor = makes.includes(good) ? MADE_HERE_PRICE_FACTOR : wants.includes(good) ? WANTED_HERE_PRICE_FACTOR : 1;
  return GOOD_PRICES[good] * factor;
}

function demandFor(campaign: CampaignState, good: Good, world = campaign.world): number {
  return worldRecordOf(campaign, world).demand[good] ?? 0;
}

/** What the player pays for some units. For a sale, the units and the price are both negative. */
export function marketPrice(campaign: CampaignState, good: Good, units: number, world = campaign.world): number {
  const average = basePrice(world, good) * (1 + PRICE_RISE_PER_UNIT * (demandFor(campaign, good, world) + units / 2));
  const { spread } = standingOf(campaign, world);
  return Math.ceil(average * units * (units > 0 ? 1 + spread : 1 - spread));
}

export function maxUnitsToSell(campaign: CampaignState, good: Good): number {
  return Math.min(campaign.pilot.cargo[good] ?? 0, Math.floor(MAX_DEMAND + demandFor(campaign, good)));
}

export function maxUnitsToBuy(campaign: CampaignState, good: Good): number {
  let units = Math.min(cargoRoomLeft(campaign), Math.floor(MAX_DEMAND - demandFor(campaign, good)));
  while (units > 0 && marketPrice(campaign, good, units) > campaign.flight.kit.salvage) units--;
  return units;
}

/** Negative units are a sale. */
export function tradeGoods(campaign: CampaignState, good: Good, units: number): Deal {
  const { pilot, world } = campaign;
  const demand = demandFor(campaign, good) + units;
  if (-units > (pilot.cargo[good] ?? 0)) return refuse({ id: 'lacksGoods', good });
  if (units > cargoRoomLeft(campaign)) return refuse('noRoomInHold');
  if (Math.abs(demand) > MAX_DEMAND) return refuse(units > 0 ? 'soldOut' : 'noBuyers');
  return accept(marketPrice(campaign, good, units), (events) => {
    worldRecordOf(campaign).demand[good] = demand;
    addCargo(campaign, good, units);
    if (units < 0) pilot.tally.sold -= units;
    // Only what goes beyond selling back what was bought here counts as meeting a want.
    const { bought } = worldRecordOf(campaign);
    const owing = marketOf(world).wants.includes(good) ? (bought[good] ?? 0) + units : 0;
    const met = Math.max(0, -owing);
    if (owing > 0) bought[good] = owing;
    else delete bought[good];
    pilot.tally.traded += met;
    deliverGoods(campaign, good, met, events);
    events.push({ type: units > 0 ? 'bought' : 'sold' });
  });
}

export function jettison(campaign: CampaignState, good: Good, units: number): Deal {
  if (units > (campaign.pilot.cargo[good] ?? 0)) return refuse({ id: 'lacksGoods', good });
  return accept(0, () => addCargo(campaign, good, -units));
}

/** Fades demand by one second. */
export function recoverPrices({ demand }: WorldRecord): void {
  for (const good of GOOD_NAMES) {
    const kept = (demand[good] ?? 0) * DEMAND_KEPT_PER_SECOND;
    if (Math.abs(kept) < SETTLED_DEMAND) delete demand[good];
    else demand[good] = kept;
  }
}

/** The worlds whose prices the player has seen. */
export function knownMarkets(campaign: CampaignState): number[] {
  return WORLD_NUMBERS.filter((world) => worldRecordOf(campaign, world).docked);
}

/** The best run between any two known markets. */
export function bestTradeRoute(campaign: CampaignState): TradeRoute | undefined {
  const markets = knownMarkets(campaign);
  const profitOn = (good: Good, from: number, to: number): number =>
    -marketPrice(campaign, good, -1, to) - marketPrice(campaign, good, 1, from);
  const routes = GOOD_NAMES.flatMap((good) =>
    markets.flatMap((from) => markets.map((to) => ({ good, from, to, profit: profitOn(good, from, to) }))),
  );
  return minBy(routes, ({ profit }) => (profit > 0 ? -profit : Infinity));
}
