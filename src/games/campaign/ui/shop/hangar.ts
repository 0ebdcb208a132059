// Ships, drones and supplies, as the hangar sells them and as the inventory lists them.

import { msg, t } from '@/engine/i18n/messages';
import { ACTIONS } from '@/engine/input/actions';
import { keysOf } from '@/engine/sim/key-schema';
import { atLevel, isGun, fittedHull } from '@/space/content/outfit';
import { SHIP_NAMES, type ShipName } from '@/space/content/ships';
import { statRow, type Shelf } from '@/space/shop/shop-item';
import { outfitOnShip } from '@/space/sim/shop';
import { SUPPLIES, type Supply } from '@/space/sim/state';
import { SHIP_TEXT } from '@/space/text/ships';
import { DRILL_LEVELS, DRONE_PRICES, MAX_SUPPLIES, SUPPLY_PRICES } from '../../content/economy';
import { GOOD_NAMES } from '../../content/goods';
import { tuningOf } from '../../content/rulesets';
import type { Order } from '../../sim/command';
import { cargoUnits } from '../../sim/economy/cargo';
import { missingRankFor } from '../../sim/economy/outfitter';
import { pilotHull, type CampaignState } from '../../sim/state';
import { countOutOf } from '../../text/names';
import { describeBestTradeRoute } from '../../text/places';
import { CampaignHudStore } from '../hud-store';
import { orderOffer, shelfOf, overviewCard, type Item } from './items';
import { cargoItem } from './market';
import { fittingItem, slotsCard } from './outfitter';
import { COUNTER_PICTURES, WORKS_PICTURES } from './pictures';
import { warePictureOf } from '@/space/shop/ware-pictures';
import { discounted } from '../../sim/stations/standing';
import { ownedWareItems } from './local-wares';

const SHIP_STATS = {
  hull: msg('Hull'),
  shield: msg('Shield'),
  cruise: msg('Speed'),
  hold: msg('Hold'),
  mounts: msg('Guns'),
  slots: msg('Slots'),
};

function shipItem(campaign: CampaignState, ship: ShipName): Item {
  const { pilot } = campaign;
  const tuning = tuningOf(campaign);
  const { name, description } = SHIP_TEXT[ship];
  const [now, after] = [fittedHull(pilot, tuning), fittedHull(outfitOnShip(pilot, ship, tuning), tuning)];
  const [flown, owned] = [pilot.ship === ship, pilot.ships.includes(ship)];
  return {
    id: ship,
    name: name(),
    short: name(),
    picture: warePictureOf(ship),
    text: description(),
    // The price is in thousands, so that the tile has room for the ship.
    note: owned
      ? ''
      : t('{thousands}k', { thousands: Math.round(discounted(campaign, tuning.ships[ship].price) / 100) / 10 }),
    mark: flown ? 'fitted' : owned ? 'owned' : missingRankFor(campaign, { type: 'ship', ship }) && 'locked',
    stats: keysOf(SHIP_STATS).map((stat) => statRow(SHIP_STATS[stat](), now[stat], after[stat])),
    offers: flown ? [] : [orderOffer(campaign, owned ? t('Board') : t('Buy and board'), { type: 'ship', ship })],
  };
}

function droneItems(campaign: CampaignState): Item[] {
  const { drones, drill } = campaign.pilot;
  const [now, after] = [atLevel(DRILL_LEVELS, drill), atLevel(DRILL_LEVELS, Math.min(DRILL_LEVELS.length, drill + 1))];
  return [
    {
      id: 'drone',
      name: t('Mining drone'),
      short: t('Drone'),
      picture: WORKS_PICTURES.drone,
      text: t('Flies out to ore and brings it home. It can be shot down.'),
      note: `×${drones}`,
      stats: [statRow(t('Drones'), drones, Math.min(DRONE_PRICES.length, drones + 1))],
      offers: [orderOffer(campaign, t('Buy'), { type: 'stock', ware: 'drone' })],
    },
    {
      id: 'drill',
      name: t('Drone refit'),
      short: t('Refit'),
      picture: WORKS_PICTURES.drill,
      text: t('Every drone carries more, and is harder to kill.'),
      note: t('L{level}', { level: drill }),
      level: { now: drill, max: DRILL_LEVELS.length },
      stats: [statRow(t('Load'), now.load, after.load), statRow(t('Hull'), now.hull, after.hull)],
      offers: [orderOffer(campaign, t('Upgrade'), { type: 'stock', ware: 'drill' })],
    },
  ];
}

function supplyItem(campaign: CampaignState, supply: Supply): Item {
  const [label, help] = [ACTIONS[supply].label(), ACTIONS[supply].help()];
  const count = campaign.flight.kit.supplies[supply];
  const after = count < MAX_SUPPLIES ? count + 1 : count;
  return {
    id: supply,
    name: label,
    short: label,
    picture: warePictureOf(supply),
    text: t('{help}.', { help }),
    note: `×${count}`,
    stats: [statRow(t('Aboard'), count, after), statRow(t('Each'), discounted(campaign, SUPPLY_PRICES[supply]))],
    offers: [orderOffer(campaign, t('Buy'), { type: 'stock', ware: supply })],
  };
}

export function hangarShelves(store: CampaignHudStore): Shelf<Order>[] {
  const campaign = store.read();
  const items = [
    ...SHIP_NAMES.map((ship) => shipItem(campaign, ship)),
    ...droneItems(campaign),
    ...SUPPLIES.map((supply) => supplyItem(campaign, supply)),
  ];
  return [{ name: t('Hangar'), overview: shipItem(campaign, campaign.pilot.ship), items }];
}

/** An item as the inventory lists it, with nothing for sale. */
function asOwned(item: Item): Item {
  return { ...item, offers: [], stats: item.stats.map(({ name, now }) => ({ name, now })) };
}

export function inventoryShelves(campaign: CampaignState): Shelf<Order>[] {
  const { pilot } = campaign;
  const fitted = (guns: boolean): Item[] =>
    pilot.fitted.filter((one) => isGun(one) === guns).map((one) => asOwned(fittingItem(campaign, one)));
  const gunsAndDrones = [...fitted(true), ...droneItems(campaign).map(asOwned)];
  const supplies = SUPPLIES.map((supply) => asOwned(supplyItem(campaign, supply)));
  const cargo = GOOD_NAMES.filter((good) => pilot.cargo[good]).map((good) => cargoItem(campaign, good));
  const wares = ownedWareItems(campaign).map(asOwned);
  const hold = statRow(t('Hold'), countOutOf(cargoUnits(campaign), pilotHull(campaign).hold));
  const suppliesText = t('Raiders drop them, and a station’s hangar sells them.');
  return [
    { name: t('Ship'), overview: shipItem(campaign, pilot.ship), items: gunsAndDrones },
    shelfOf(slotsCard(campaign, t('Modules'), t('A station’s outfitter sells and fits them.')), fitted(false)),
    shelfOf(overviewCard(t('Supplies'), COUNTER_PICTURES.supplies, suppliesText), supplies),
    shelfOf(overviewCard(t('Cargo'), COUNTER_PICTURES.cargo, describeBestTradeRoute(campaign), [hold]), cargo),
    ...(wares[0] ? [{ name: t('Local'), overview: wares[0], items: wares }] : []),
  ];
}
