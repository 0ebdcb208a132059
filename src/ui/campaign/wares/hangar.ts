// Ships, drones and supplies, as the hangar sells them and as the inventory lists them.

import { Boxes, Drill } from 'lucide-preact';
import { DRILLS, DRONE_PRICES, MOST_SUPPLIES, SUPPLY_PRICES } from '../../../content/crafts';
import { GOOD_NAMES } from '../../../content/goods';
import { atLevel, isGun, shipOf } from '../../../content/outfit';
import { SHIP_NAMES, SHIPS, type ShipName } from '../../../content/ships';
import { SUPPLIES, type Supply } from '../../../flight/state';
import { ACTIONS } from '../../../input/actions';
import { unitsHeld } from '../../../modes/campaign/hold';
import { movedTo, rankLacking } from '../../../modes/campaign/outfitter';
import type { CampaignState } from '../../../modes/campaign/state';
import { ICONS } from '../../icons';
import { baysOf, fittingWare } from './fittings';
import { describeRoute, goodAboard } from './goods';
import { figure } from '../../shop/ware';
import { offer, type Shelf, type Ware } from './ware';

const SHIP_FIGURES = {
  hull: 'Hull',
  shield: 'Shield',
  cruise: 'Speed',
  hold: 'Hold',
  mounts: 'Guns',
  slots: 'Slots',
} as const;

function shipWare(campaign: CampaignState, ship: ShipName): Ware {
  const { pilot } = campaign;
  const { name, text, price } = SHIPS[ship];
  const [now, after] = [shipOf(pilot), shipOf(movedTo(pilot, ship))];
  const [flown, owned] = [pilot.ship === ship, pilot.ships.includes(ship)];
  return {
    id: ship,
    name,
    short: name,
    picture: ship,
    text,
    // In thousands, so that the tile has room for the ship.
    note: owned ? '' : `${price / 1000}k`,
    mark: flown ? 'fitted' : owned ? 'owned' : rankLacking(campaign, { type: 'ship', ship }) && 'locked',
    figures: (['hull', 'shield', 'cruise', 'hold', 'mounts', 'slots'] as const).map((key) =>
      figure(SHIP_FIGURES[key], now[key], after[key]),
    ),
    offers: flown ? [] : [offer(campaign, owned ? 'Board' : 'Buy and board', { type: 'ship', ship })],
  };
}

function droneWares(campaign: CampaignState): Ware[] {
  const { drones, drill } = campaign.pilot;
  const [now, after] = [atLevel(DRILLS, drill), atLevel(DRILLS, Math.min(DRILLS.length, drill + 1))];
  return [
    {
      id: 'drone',
      name: 'Mining drone',
      short: 'Drone',
      picture: 'drone',
      text: 'Flies out to ore and brings it home. It can be shot down.',
      note: `×${drones}`,
      figures: [figure('Drones', drones, Math.min(DRONE_PRICES.length, drones + 1))],
      offers: [offer(campaign, 'Buy', { type: 'stock', ware: 'drone' })],
    },
    {
      id: 'drill',
      name: 'Drone refit',
      short: 'Refit',
      picture: Drill,
      tone: 'var(--health)',
      text: 'Every drone carries more, and is harder to kill.',
      note: `L${drill}`,
      level: { now: drill, most: DRILLS.length },
      figures: [figure('Load', now.load, after.load), figure('Hull', now.hull, after.hull)],
      offers: [offer(campaign, 'Upgrade', { type: 'stock', ware: 'drill' })],
    },
  ];
}

function supplyWare(campaign: CampaignState, supply: Supply): Ware {
  const { label, does } = ACTIONS[supply];
  const count = campaign.flight.kit.supplies[supply];
  return {
    id: supply,
    name: label,
    short: label,
    picture: ICONS[supply],
    text: `${does}.`,
    note: `×${count}`,
    figures: [
      figure('Aboard', count, count < MOST_SUPPLIES ? count + 1 : count),
      figure('Each', SUPPLY_PRICES[supply]),
    ],
    offers: [offer(campaign, 'Buy', { type: 'stock', ware: supply })],
  };
}

export function hangarShelves(campaign: CampaignState): Shelf[] {
  const wares = [
    ...SHIP_NAMES.map((ship) => shipWare(campaign, ship)),
    ...droneWares(campaign),
    ...SUPPLIES.map((supply) => supplyWare(campaign, supply)),
  ];
  return [{ name: 'Hangar', overview: shipWare(campaign, campaign.pilot.ship), wares }];
}

function asOwned(ware: Ware): Ware {
  return { ...ware, offers: [], figures: ware.figures.map(({ name, now }) => ({ name, now })) };
}

export function inventoryShelves(campaign: CampaignState): Shelf[] {
  const { pilot } = campaign;
  const fitted = (guns: boolean): Ware[] =>
    pilot.fitted.filter((one) => isGun(one) === guns).map((one) => fittingWare(campaign, one, false));
  const hold = figure('Hold', `${unitsHeld(campaign)} of ${shipOf(pilot).hold}`);
  return [
    {
      name: 'Ship',
      overview: shipWare(campaign, pilot.ship),
      wares: [...fitted(true), ...droneWares(campaign).map(asOwned)],
    },
    {
      name: 'Modules',
      overview: baysOf(campaign, 'Modules', 'A station’s outfitter sells and fits them.'),
      wares: fitted(false),
    },
    {
      name: 'Supplies',
      overview: {
        name: 'Supplies',
        picture: ICONS.repair,
        text: 'Raiders drop them, and a station’s hangar sells them.',
        figures: [],
        offers: [],
      },
      wares: SUPPLIES.map((supply) => asOwned(supplyWare(campaign, supply))),
    },
    {
      name: 'Cargo',
      overview: { name: 'Cargo', picture: Boxes, text: describeRoute(campaign), figures: [hold], offers: [] },
      wares: GOOD_NAMES.filter((good) => pilot.cargo[good]).map((good) => goodAboard(campaign, good)),
    },
  ];
}
