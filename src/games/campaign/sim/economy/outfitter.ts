// The station's outfitter and hangar: guns, modules, ships, drones and supplies.

import { DRILL_LEVELS, DRONE_PRICES, MAX_SUPPLIES, SUPPLY_PRICES } from '@/space/content/crafts';
import { MODULE_LEVEL_PRICE_FACTORS } from '@/space/content/modules';
import { slotsFor, isGun, fittedHull, type Fitting, type Outfit } from '@/space/content/outfit';
import { rankRequiredFor, type Rank } from '../../content/ranks';
import { type ShipName } from '@/space/content/ships';
import { refuse, type Deal, type Order } from '../command';
import { cargoUnits } from './cargo';
import type { CampaignState } from '../state';
import { resetShipInBerth } from '../world/station';
import type { FlightTuning } from '@/space/content/tunings';
import { tuningOf } from '../../content/rulesets';

const SCRAP_SHARE = 0.5;

/** The price of each tier or level. */
export function fittingPrices(fitting: Fitting, { guns, gunTiers, modules }: FlightTuning): number[] {
  const [price, steps] = isGun(fitting)
    ? [guns[fitting].price, gunTiers.map((tier) => tier.price)]
    : [modules[fitting].price, MODULE_LEVEL_PRICE_FACTORS];
  return steps.map((times) => Math.round((price * times) / 10) * 10);
}

/** The rank that would license a purchase, if the pilot has not reached it. */
export function missingRankFor({ pilot }: CampaignState, order: Order): Rank | undefined {
  const lacking = (rank: Rank): Rank | undefined => (rank.merit > pilot.merit ? rank : undefined);
  if (order.type === 'ship') return pilot.ships.includes(order.ship) ? undefined : lacking(rankRequiredFor(order.ship));
  if (order.type !== 'improve' || !isGun(order.fitting)) return undefined;
  return lacking(rankRequiredFor(order.fitting, (pilot.owned[order.fitting] ?? 0) + 1));
}

/** Every change of outfit ends here, so none can leave the ship unarmed or its hold too small. */
function refit(campaign: CampaignState, changes: Partial<Outfit>, price: number): Deal {
  const outfit = { ...campaign.pilot, ...changes };
  if (!outfit.fitted.some(isGun)) return refuse('Keep one gun fitted');
  if (fittedHull(outfit, tuningOf(campaign)).hold < cargoUnits(campaign)) return refuse('Sell some cargo first');
  return {
    price,
    apply(events) {
      const { pilot } = campaign;
      Object.assign(pilot, changes);
      if (!pilot.ships.includes(pilot.ship)) pilot.ships.push(pilot.ship);
      resetShipInBerth(campaign);
      events.push({ type: price < 0 ? 'sold' : 'bought' });
    },
  };
}

/** What is bought new is fitted at once if there is room. */
export function buyOrUpgradeFitting(campaign: CampaignState, fitting: Fitting): Deal {
  const { pilot } = campaign;
  const level = pilot.owned[fitting] ?? 0;
  const price = fittingPrices(fitting, tuningOf(campaign))[level];
  if (price === undefined) return refuse('It is at its best');
  const rank = missingRankFor(campaign, { type: 'improve', fitting });
  if (rank) return refuse(`Needs rank: ${rank.name}`);
  const { taken, size } = slotsFor(pilot, fitting, tuningOf(campaign));
  const fitted = level === 0 && taken.length < size ? [...pilot.fitted, fitting] : pilot.fitted;
  return refit(campaign, { owned: { ...pilot.owned, [fitting]: level + 1 }, fitted }, price);
}

/** With every mount taken, a gun takes the place of the one fitted longest ago. */
export function equipFitting(campaign: CampaignState, fitting: Fitting): Deal {
  const { pilot } = campaign;
  const { taken, size } = slotsFor(pilot, fitting, tuningOf(campaign));
  if (!pilot.owned[fitting]) return refuse('Buy it first');
  if (taken.includes(fitting)) return refuse('It is fitted already');
  if (taken.length >= size && !isGun(fitting)) return refuse('Every slot is taken');
  const kept = pilot.fitted.filter((other) => taken.length < size || other !== taken[0]);
  return refit(campaign, { fitted: [...kept, fitting] }, 0);
}

export function unequipFitting(campaign: CampaignState, fitting: Fitting): Deal {
  const { fitted } = campaign.pilot;
  if (!fitted.includes(fitting)) return refuse('It is not fitted');
  return refit(campaign, { fitted: fitted.filter((other) => other !== fitting) }, 0);
}

export function sellFitting(campaign: CampaignState, fitting: Fitting): Deal {
  const {
    fitted,
    owned: { [fitting]: level, ...owned },
  } = campaign.pilot;
  if (!level) return refuse('You do not own it');
  const paid = fittingPrices(fitting, tuningOf(campaign))
    .slice(0, level)
    .reduce((sum, price) => sum + price, 0);
  return refit(
    campaign,
    { owned, fitted: fitted.filter((other) => other !== fitting) },
    -Math.floor(paid * SCRAP_SHARE),
  );
}

/** The outfit aboard another ship. What does not fit there goes into store. */
export function outfitOnShip(outfit: Outfit, ship: ShipName, tuning: FlightTuning): Outfit {
  const moved = { ship, owned: outfit.owned, fitted: outfit.fitted };
  const stays = (fitting: Fitting): boolean =>
    slotsFor(moved, fitting, tuning).taken.indexOf(fitting) < slotsFor(moved, fitting, tuning).size;
  return { ...moved, fitted: outfit.fitted.filter(stays) };
}

export function boardShip(campaign: CampaignState, ship: ShipName): Deal {
  const { pilot } = campaign;
  if (pilot.ship === ship) return refuse('You are flying it');
  const rank = missingRankFor(campaign, { type: 'ship', ship });
  if (rank) return refuse(`Needs rank: ${rank.name}`);
  return refit(
    campaign,
    outfitOnShip(pilot, ship, tuningOf(campaign)),
    pilot.ships.includes(ship) ? 0 : tuningOf(campaign).ships[ship].price,
  );
}

export function buySupplyOrDrone(
  { pilot, flight: { kit } }: CampaignState,
  item: Extract<Order, { type: 'stock' }>['ware'],
): Deal {
  const sell = (price: number | undefined, refusal: string, take: () => unknown): Deal => {
    if (price === undefined) return refuse(refusal);
    return {
      price,
      apply(events) {
        take();
        events.push({ type: 'bought' });
      },
    };
  };
  if (item === 'drone') return sell(DRONE_PRICES[pilot.drones], 'The drone bay is full', () => pilot.drones++);
  if (item === 'drill') return sell(DRILL_LEVELS[pilot.drill]?.price, 'They are at their best', () => pilot.drill++);
  return sell(
    kit.supplies[item] < MAX_SUPPLIES ? SUPPLY_PRICES[item] : undefined,
    'No room for more',
    () => kit.supplies[item]++,
  );
}
