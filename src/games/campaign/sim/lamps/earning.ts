// How the card has a pilot earn what a lamp costs. Fields, caches and wrecks run out long before eight lamps are paid
// for, so where they have, it leads to trade, which never does.

import { minBy } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { GOOD_NAMES, marketOf, type Good } from '../../content/goods';
import { marketPrice, maxUnitsToBuy, maxUnitsToSell } from '../economy/market';
import { buyStep, earnSalvageStep, sellStep, unspentSites } from '../guide/common-steps';
import type { GuideStep } from '../guide/guide-step';
import { travelStep } from '../guide/travel-steps';
import { worldRecordOf, type CampaignState } from '../state';
import { salvageOwed } from '../world/station';
import { crownStep } from './crown-step';
import { voyageLength } from './jumps';

/** Fewer units are not worth carrying to another world, and more would spoil their own price. */
const TRADE_UNITS = { min: 8, max: 50 };
/** What a pilot's time between two gates is reckoned to be worth. */
const SALVAGE_PER_GATE = 100;

/** What is in hand, and what waits at any station. */
export const fundsOf = (campaign: CampaignState): number => campaign.flight.kit.salvage + salvageOwed(campaign);

/** Whether a world has anything left for this pilot to gather. */
function hasSpoils(campaign: CampaignState, world: number): boolean {
  const kinds = campaign.pilot.drones > 0 ? (['field', 'cache', 'wreck'] as const) : (['cache', 'wreck'] as const);
  return kinds.some((kind) => unspentSites({ ...campaign, world }, kind).length > 0);
}

/** Where a load fetches most, less the cost of the way: here, or at a known market that wants it. */
function bestSaleOf(campaign: CampaignState, good: Good, units: number): { world: number; worth: number } | undefined {
  const markets = WORLD_NUMBERS.filter(
    (world) =>
      world === campaign.world || (worldRecordOf(campaign, world).docked && marketOf(world).wants.includes(good)),
  );
  const sales = markets.map((world) => ({
    world,
    worth: -marketPrice(campaign, good, -units, world) - SALVAGE_PER_GATE * voyageLength(campaign, world),
  }));
  return minBy(sales, ({ worth }) => -worth);
}

function sellLoadStep(campaign: CampaignState, price: number): GuideStep | undefined {
  const { cargo } = campaign.pilot;
  const good = minBy(GOOD_NAMES, (one) => -(cargo[one] ?? 0));
  const units = good ? (cargo[good] ?? 0) : 0;
  const sale = good && units >= TRADE_UNITS.min && !campaign.visit.mining && bestSaleOf(campaign, good, units);
  if (!sale) return undefined;
  if (sale.world !== campaign.world) return travelStep(campaign, sale.world);
  const count = price - fundsOf(campaign);
  return maxUnitsToSell(campaign, good) > 0 ? sellStep(campaign, good, { id: 'need', count }) : undefined;
}

function buyLoadStep(campaign: CampaignState): GuideStep | undefined {
  const loads = marketOf(campaign.world).makes.map((good) => {
    const units = Math.min(TRADE_UNITS.max, maxUnitsToBuy(campaign, good));
    const worth = units >= TRADE_UNITS.min ? (bestSaleOf(campaign, good, units)?.worth ?? 0) : 0;
    return { good, units, profit: worth > 0 ? worth - marketPrice(campaign, good, units) : 0 };
  });
  const load = minBy(loads, ({ profit }) => (profit > 0 ? -profit : Infinity));
  return load && buyStep(campaign, load.good, load.units, { topic: 'lamps', id: 'toTrade' });
}

/** The next thing to do toward having `price`, which is to be spent in `world`. Work for its crown is best, as it pays too. */
export function earnForLampStep(campaign: CampaignState, price: number, world: number): GuideStep {
  const forCrown = crownStep(campaign, world);
  if (forCrown) return forCrown;
  if (hasSpoils(campaign, world))
    return world === campaign.world ? earnSalvageStep(campaign, price) : travelStep(campaign, world);
  const trade = sellLoadStep(campaign, price) ?? (!hasSpoils(campaign, campaign.world) && buyLoadStep(campaign));
  return trade || earnSalvageStep(campaign, price);
}
