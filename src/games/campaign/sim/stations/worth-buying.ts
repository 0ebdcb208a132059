// What a pilot could still spend salvage on at a station, for a bot or a measure of the economy.

import { FITTING_NAMES, slotsFor } from '@/space/content/outfit';
import { isOutlawGun } from '@/space/content/guns';
import { SHIP_NAMES } from '@/space/content/ships';
import { DRILL_LEVELS, DRONE_PRICES, fittingPrices } from '../../content/economy';
import { hasFeature, tuningOf } from '../../content/rulesets';
import { LOCAL_WARES, worldSelling } from '../../content/stations/wares';
import { WING_PLACES } from '../../content/wing/pilots';
import type { Order } from '../command';
import { missingRankFor } from '../economy/outfitter';
import { worldRecordOf, type CampaignState } from '../state';
import { forHireHere, wingSize } from '../wing/queries';
import { missingStandingFor, nextWarePrice } from './orders';
import type { StationOrder } from './state';

/** The next level of what is fitted, and whatever is sold that would fill an empty mount or slot. */
function fittingOrders(campaign: CampaignState): Order[] {
  const [{ pilot }, tuning] = [campaign, tuningOf(campaign)];
  return FITTING_NAMES.filter((fitting) => {
    const level = pilot.owned[fitting] ?? 0;
    const { taken, size } = slotsFor(pilot, fitting, tuning);
    if (level >= fittingPrices(fitting, tuning).length) return false;
    return taken.includes(fitting) || (level === 0 && taken.length < size && !isOutlawGun(fitting));
  }).map((fitting) => ({ type: 'improve', fitting }));
}

/** The ships that are dearer than any owned. */
function shipOrders(campaign: CampaignState): Order[] {
  const { ships } = tuningOf(campaign);
  const dearest = Math.max(...campaign.pilot.ships.map((ship) => ships[ship].price));
  return SHIP_NAMES.filter((ship) => ships[ship].price > dearest).map((ship) => ({ type: 'ship', ship }));
}

function droneOrders({ pilot }: CampaignState): Order[] {
  const drone: Order[] = pilot.drones < DRONE_PRICES.length ? [{ type: 'stock', ware: 'drone' }] : [];
  return pilot.drill < DRILL_LEVELS.length ? [...drone, { type: 'stock', ware: 'drill' }] : drone;
}

function wareOrders(campaign: CampaignState): Order[] {
  if (!hasFeature(campaign, 'stations')) return [];
  return LOCAL_WARES.filter(
    (ware) => worldRecordOf(campaign, worldSelling(ware)).visited && nextWarePrice(campaign, ware),
  )
    .map((ware): StationOrder => ({ type: 'stations', action: 'buy', ware }))
    .filter((order) => !missingStandingFor(campaign, order));
}

function hireOrders(campaign: CampaignState): Order[] {
  if (!hasFeature(campaign, 'wingmen') || wingSize(campaign) >= WING_PLACES) return [];
  return forHireHere(campaign).map((id) => ({ type: 'wing', action: 'hire', id }));
}

/**
 * The upgrades that the pilot lacks, and has the rank and standing for, whatever they cost. This world's station takes
 * these orders, except that a local ware is sold only in its own world, which has been visited.
 */
export function worthBuying(campaign: CampaignState): Order[] {
  const orders = [
    ...fittingOrders(campaign),
    ...shipOrders(campaign),
    ...wareOrders(campaign),
    ...hireOrders(campaign),
    ...droneOrders(campaign),
  ];
  return orders.filter((order) => !missingRankFor(campaign, order));
}
