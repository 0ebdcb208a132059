// Ships, drones and supplies, as the hangar sells them and as the inventory lists them.

import { Boxes, Drill } from 'lucide-preact';
import { DRILL_LEVELS, DRONE_PRICES, MAX_SUPPLIES, SUPPLY_PRICES } from '@/space/content/crafts';
import { GOOD_NAMES } from '../../content/goods';
import { atLevel, isGun, fittedHull } from '@/space/content/outfit';
import { SHIP_NAMES, type ShipName } from '@/space/content/ships';
import { SUPPLIES, type Supply } from '@/space/sim/state';
import { ACTIONS } from '@/engine/input/actions';
import { cargoUnits } from '../../sim/economy/cargo';
import { outfitOnShip, missingRankFor } from '../../sim/economy/outfitter';
import type { CampaignState } from '../../sim/state';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { bayUsageCard, fittingItem } from './outfitter';
import { describeBestTradeRoute, cargoItem } from './market';
import { statRow } from '@/space/shop/shop-item';
import { orderOffer, type Shelf, type ShopItem } from './shop-item';
import { tuningOf } from '../../content/rulesets';

const SHIP_STAT_LABELS = {
  hull: 'Hull',
  shield: 'Shield',
  cruise: 'Speed',
  hold: 'Hold',
  mounts: 'Guns',
  slots: 'Slots',
} as const;

function shipItem(campaign: CampaignState, ship: ShipName): ShopItem {
  const { pilot } = campaign;
  const tuning = tuningOf(campaign);
  const { name, text, price } = tuning.ships[ship];
  const [now, after] = [fittedHull(pilot, tuning), fittedHull(outfitOnShip(pilot, ship, tuning), tuning)];
  const [flown, owned] = [pilot.ship === ship, pilot.ships.includes(ship)];
  return {
    id: ship,
    name,
    short: name,
    picture: ship,
    text,
    // In thousands, so that the tile has room for the ship.
    note: owned ? '' : `${price / 1000}k`,
    mark: flown ? 'fitted' : owned ? 'owned' : missingRankFor(campaign, { type: 'ship', ship }) && 'locked',
    stats: (['hull', 'shield', 'cruise', 'hold', 'mounts', 'slots'] as const).map((key) =>
      statRow(SHIP_STAT_LABELS[key], now[key], after[key]),
    ),
    offers: flown ? [] : [orderOffer(campaign, owned ? 'Board' : 'Buy and board', { type: 'ship', ship })],
  };
}

function droneItems(campaign: CampaignState): ShopItem[] {
  const { drones, drill } = campaign.pilot;
  const [now, after] = [atLevel(DRILL_LEVELS, drill), atLevel(DRILL_LEVELS, Math.min(DRILL_LEVELS.length, drill + 1))];
  return [
    {
      id: 'drone',
      name: 'Mining drone',
      short: 'Drone',
      picture: 'drone',
      text: 'Flies out to ore and brings it home. It can be shot down.',
      note: `×${drones}`,
      stats: [statRow('Drones', drones, Math.min(DRONE_PRICES.length, drones + 1))],
      offers: [orderOffer(campaign, 'Buy', { type: 'stock', ware: 'drone' })],
    },
    {
      id: 'drill',
      name: 'Drone refit',
      short: 'Refit',
      picture: Drill,
      tone: 'var(--health)',
      text: 'Every drone carries more, and is harder to kill.',
      note: `L${drill}`,
      level: { now: drill, most: DRILL_LEVELS.length },
      stats: [statRow('Load', now.load, after.load), statRow('Hull', now.hull, after.hull)],
      offers: [orderOffer(campaign, 'Upgrade', { type: 'stock', ware: 'drill' })],
    },
  ];
}

function supplyItem(campaign: CampaignState, supply: Supply): ShopItem {
  const [label, help] = [ACTIONS[supply].label(), ACTIONS[supply].help()];
  const count = campaign.flight.kit.supplies[supply];
  return {
    id: supply,
    name: label,
    short: label,
    picture: ACTION_ICONS[supply],
    text: `${help}.`,
    note: `×${count}`,
    stats: [statRow('Aboard', count, count < MAX_SUPPLIES ? count + 1 : count), statRow('Each', SUPPLY_PRICES[supply])],
    offers: [orderOffer(campaign, 'Buy', { type: 'stock', ware: supply })],
  };
}

export function hangarShelves(campaign: CampaignState): Shelf[] {
  const items = [
    ...SHIP_NAMES.map((ship) => shipItem(campaign, ship)),
    ...droneItems(campaign),
    ...SUPPLIES.map((supply) => supplyItem(campaign, supply)),
  ];
  return [{ name: 'Hangar', overview: shipItem(campaign, campaign.pilot.ship), items }];
}

function asOwned(ware: ShopItem): ShopItem {
  return { ...ware, offers: [], stats: ware.stats.map(({ name, now }) => ({ name, now })) };
}

export function inventoryShelves(campaign: CampaignState): Shelf[] {
  const { pilot } = campaign;
  const fitted = (guns: boolean): ShopItem[] =>
    pilot.fitted.filter((one) => isGun(one) === guns).map((one) => fittingItem(campaign, one, false));
  const hold = statRow('Hold', `${cargoUnits(campaign)} of ${fittedHull(pilot, tuningOf(campaign)).hold}`);
  return [
    {
      name: 'Ship',
      overview: shipItem(campaign, pilot.ship),
      items: [...fitted(true), ...droneItems(campaign).map(asOwned)],
    },
    {
      name: 'Modules',
      overview: bayUsageCard(campaign, 'Modules', 'A station’s outfitter sells and fits them.'),
      items: fitted(false),
    },
    {
      name: 'Supplies',
      overview: {
        name: 'Supplies',
        picture: ACTION_ICONS.repair,
        text: 'Raiders drop them, and a station’s hangar sells them.',
        stats: [],
        offers: [],
      },
      items: SUPPLIES.map((supply) => asOwned(supplyItem(campaign, supply))),
    },
    {
      name: 'Cargo',
      overview: { name: 'Cargo', picture: Boxes, text: describeBestTradeRoute(campaign), stats: [hold], offers: [] },
      items: GOOD_NAMES.filter((good) => pilot.cargo[good]).map((good) => cargoItem(campaign, good)),
    },
  ];
}
