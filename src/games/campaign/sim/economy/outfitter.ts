// The station's outfitter and hangar: guns, modules, ships, drones and supplies.

import { isOutlawGun } from '@/space/content/guns';
import { FITTING_NAMES, slotsFor, isGun, fittedHull, type Fitting, type Outfit } from '@/space/content/outfit';
import type { ShipName } from '@/space/content/ships';
import { quoteNextLevel, quoteSupply, outfitOnShip, quoteMounting } from '@/space/sim/shop';
import type { Supply } from '@/space/sim/state';
import { DRILL_LEVELS, DRONE_PRICES, MAX_SUPPLIES, SUPPLY_PRICES, fittingPrices } from '../../content/economy';
import { rankRequiredFor, type Rank } from '../../content/ranks';
import { tuningOf } from '../../content/rulesets';
import { refuse, accept, type Deal, type Order } from '../command';
import type { CampaignState } from '../state';
import { discounted } from '../stations/standing';
import { resetShipInBerth } from '../world/station';
import { cargoUnits } from './cargo';

const SCRAP_SHARE = 0.5;

/** The rank that would license a purchase, if the pilot has not reached it. */
export function missingRankFor({ pilot }: CampaignState, order: Order): Rank | undefined {
  const lacking = (rank: Rank): Rank | undefined => (rank.merit > pilot.merit ? rank : undefined);
  if (order.type === 'ship') return pilot.ships.includes(order.ship) ? undefined : lacking(rankRequiredFor(order.ship));
  if (order.type !== 'improve' || !isGun(order.fitting)) return undefined;
  return lacking(rankRequiredFor(order.fitting, (pilot.owned[order.fitting] ?? 0) + 1));
}

/** What a change of outfit puts into store: fittings that it takes off the ship, and new ones that it does not fit. */
export function fittingsStoredBy(before: Outfit, after: Outfit): Fitting[] {
  return FITTING_NAMES.filter(
    (fitting) =>
      after.owned[fitting] &&
      !after.fitted.includes(fitting) &&
      (before.fitted.includes(fitting) || !before.owned[fitting]),
  );
}

/** Every change of outfit ends here, so none can leave the ship unarmed or its hold too small. */
function refit(campaign: CampaignState, changes: Partial<Outfit>, price = 0): Deal {
  const { pilot } = campaign;
  const outfit = { ...pilot, ...changes };
  if (!outfit.fitted.some(isGun)) return refuse('keepOneGun');
  if (fittedHull(outfit, tuningOf(campaign)).hold < cargoUnits(campaign)) return refuse('sellCargoFirst');
  return accept(price, (events) => {
    for (const fitting of fittingsStoredBy(pilot, outfit))
      events.push({ type: 'notice', notice: { id: 'stored', fitting } });
    Object.assign(pilot, changes);
    if (!pilot.ships.includes(pilot.ship)) pilot.ships.push(pilot.ship);
    resetShipInBerth(campaign);
    events.push({ type: price < 0 ? 'sold' : 'bought' });
  });
}

/** Buys a fitting or its next level. A new one is fitted at once if there is room. */
export function improveFitting(campaign: CampaignState, fitting: Fitting): Deal {
  const { pilot } = campaign;
  const level = pilot.owned[fitting] ?? 0;
  if (level === 0 && isOutlawGun(fitting)) return refuse({ topic: 'stations', id: 'notForSale' });
  const quote = quoteNextLevel(pilot, fitting, level, fittingPrices(fitting, tuningOf(campaign)));
  if ('refusal' in quote) return quote;
  const rank = missingRankFor(campaign, { type: 'improve', fitting });
  if (rank) return refuse({ id: 'lacksRank', rank: rank.id });
  const { taken, size } = slotsFor(pilot, fitting, tuningOf(campaign));
  const fitted = level === 0 && taken.length < size ? [...pilot.fitted, fitting] : pilot.fitted;
  return refit(campaign, { ...quote.outfit, fitted }, discounted(campaign, quote.price));
}

/** Buys a supply, a drone, or the drones' next level. */
export function buyStock(campaign: CampaignState, item: Supply | 'drone' | 'drill'): Deal {
  const [{ pilot }, { kit }] = [campaign, campaign.flight];
  const sell = (price: number, take: () => unknown): Deal =>
    accept(discounted(campaign, price), (events) => {
      take();
      events.push({ type: 'bought' });
    });
  const [dronePrice, drill] = [DRONE_PRICES[pilot.drones], DRILL_LEVELS[pilot.drill]];
  if (item === 'drone') return dronePrice ? sell(dronePrice, () => pilot.drones++) : refuse('droneBayFull');
  if (item === 'drill') return drill ? sell(drill.price, () => pilot.drill++) : refuse('dronesAtBest');
  const quote = quoteSupply(kit, item, SUPPLY_PRICES, MAX_SUPPLIES);
  return 'refusal' in quote ? quote : sell(quote.price, () => kit.supplies[item]++);
}

/** With every mount taken, a gun takes the place of the one fitted longest ago. */
export function equipFitting(campaign: CampaignState, fitting: Fitting): Deal {
  const { pilot } = campaign;
  if (!pilot.owned[fitting]) return refuse('buyItFirst');
  if (pilot.fitted.includes(fitting)) return refuse('alreadyFitted');
  const quote = quoteMounting(pilot, fitting, tuningOf(campaign), ([oldest]) => oldest);
  return 'refusal' in quote ? quote : refit(campaign, quote.outfit);
}

export function unequipFitting(campaign: CampaignState, fitting: Fitting): Deal {
  const { fitted } = campaign.pilot;
  if (!fitted.includes(fitting)) return refuse('notFitted');
  return refit(campaign, { fitted: fitted.filter((other) => other !== fitting) });
}

export function sellFitting(campaign: CampaignState, fitting: Fitting): Deal {
  const { [fitting]: level, ...owned } = campaign.pilot.owned;
  if (!level) return refuse('notOwned');
  if (isOutlawGun(fitting)) return refuse({ topic: 'stations', id: 'oneOfAKind' });
  const prices = fittingPrices(fitting, tuningOf(campaign)).slice(0, level);
  const refund = Math.floor(prices.reduce((sum, price) => sum + price, 0) * SCRAP_SHARE);
  return refit(campaign, { owned, fitted: campaign.pilot.fitted.filter((other) => other !== fitting) }, -refund);
}

/** Boards a ship, buying it if need be. Fittings that it has no room for go into store. */
export function boardShip(campaign: CampaignState, ship: ShipName): Deal {
  const [{ pilot }, tuning] = [campaign, tuningOf(campaign)];
  if (pilot.ship === ship) return refuse('alreadyAboard');
  const rank = missingRankFor(campaign, { type: 'ship', ship });
  if (rank) return refuse({ id: 'lacksRank', rank: rank.id });
  const price = pilot.ships.includes(ship) ? 0 : discounted(campaign, tuning.ships[ship].price);
  return refit(campaign, outfitOnShip(pilot, ship, tuning), price);
}
