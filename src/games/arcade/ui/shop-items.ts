// The shelves of the depot, of what is aboard, and of the collection.

import { Layers } from 'lucide-preact';
import { CARD_NAMES, CARDS, type CardName } from '../content/cards';
import { MODULE_PRICE_FACTORS, MAX_PER_SUPPLY } from '../content/depot-prices';
import { GUN_TIERS } from '@/space/content/guns';
import { slotsFor, isGun, fittingName, type Fitting, type Outfit } from '@/space/content/outfit';
import { SHIP_NAMES, SHIPS, type ShipName } from '@/space/content/ships';
import { isStartingShip, UNLOCKS } from '../content/unlocks';
import { formatCount } from '@/engine/i18n/numbers';
import type { Supply } from '@/space/sim/state';
import { ACTIONS } from '@/engine/input/actions';
import { quoteOffer } from '../sim/depot';
import { gunsWithCards, hullWithCards } from '../sim/flight-setup';
import type { ArcadeState, DepotOffer, ArcadeOrder } from '../sim/state';
import type { ArcadeProgress } from '../save/progress-schema';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { gunStatRows, fittingDisplayOf, moduleStatRows, fittingLevelLabel } from '@/space/shop/fitting-display';
import type * as Wares from '@/space/shop/shop-item';
import { statRow } from '@/space/shop/shop-item';
import { BUILD_STYLES, cardPictureOf, CARD_SORT_LABELS } from './card-icons';
import { pendingUnlockFor, unlockedItemOf } from '../save/run-setup-and-progress';

type ArcadeShopItem = Wares.ShopItem<ArcadeOrder>;
type ArcadeShelf = Wares.Shelf<ArcadeOrder>;
type OutfitAndCards = Pick<ArcadeState, 'outfit' | 'cards'>;

const MAX_ITEMS_PER_SHELF = 12;
/** A longer name does not fit a tile on the smallest phone, and gives only its last word. */
const MAX_TILE_CHARACTERS = 11;
const SHORT_NAMES: Partial<Record<CardName, string>> = { quartermaster: 'Q’master', featherweight: 'Feather' };

function shipItem(build: OutfitAndCards, ship: ShipName): ArcadeShopItem {
  const [now, after] = [hullWithCards(build), hullWithCards({ ...build, outfit: { ...build.outfit, ship } })];
  const { name, text } = SHIPS[ship];
  const stats = [
    statRow('Hull', now.hull, after.hull),
    statRow('Shield', now.shield, after.shield),
    statRow('Armour', now.armour, after.armour),
    statRow('Speed', now.cruise, after.cruise),
    statRow('Guns', now.mounts, after.mounts),
    statRow('Slots', now.slots, after.slots),
  ];
  return { id: ship, name, short: name, picture: ship, text, note: '', stats, offers: [] };
}

function fittedGunStats(
  outfit: Outfit,
  cards: CardName[],
  gun: Fitting,
): ReturnType<typeof gunsWithCards>[number] | undefined {
  return gunsWithCards({ outfit, cards })[outfit.fitted.filter(isGun).findIndex((one) => one === gun)];
}

/** A gun that takes another's place is measured against that one. */
function fittingItem(
  { outfit, cards }: OutfitAndCards,
  fitting: Fitting,
  after = outfit,
  replaces?: Fitting,
): ArcadeShopItem {
  const levelIn = ({ fitted, owned }: Outfit): number => (fitted.includes(fitting) ? (owned[fitting] ?? 1) : 0);
  const level = levelIn(outfit);
  const look = fittingDisplayOf(fitting);
  const gun = fittedGunStats(after, cards, fitting);
  return {
    ...look,
    name: level === 0 && levelIn(after) > 1 ? `${look.name} ${fittingLevelLabel(fitting, levelIn(after))}` : look.name,
    text: replaces ? `Replaces your ${fittingName(replaces)}. ${look.text}` : look.text,
    note: fittingLevelLabel(fitting, level),
    mark: level > 0 ? 'fitted' : undefined,
    level: { now: level, most: isGun(fitting) ? GUN_TIERS.length : MODULE_PRICE_FACTORS.length },
    stats: isGun(fitting)
      ? gun
        ? gunStatRows(fittedGunStats(outfit, cards, replaces ?? fitting) ?? gun, gun)
        : []
      : moduleStatRows(fitting, level, Math.max(1, levelIn(after))),
    offers: [],
  };
}

function supplyItem({ flight: { kit } }: ArcadeState, supply: Supply): ArcadeShopItem {
  const [label, help] = [ACTIONS[supply].label(), ACTIONS[supply].help()];
  const count = kit.supplies[supply];
  const stats = [statRow('Aboard', count, count < MAX_PER_SUPPLY ? count + 1 : count)];
  return {
    id: supply,
    name: label,
    short: label,
    picture: ACTION_ICONS[supply],
    text: `${help}.`,
    note: '',
    stats,
    offers: [],
  };
}

function offerItem(run: ArcadeState, offer: DepotOffer, index: number): ArcadeShopItem {
  const deal = quoteOffer(run, offer);
  const terms = 'price' in deal ? deal : undefined;
  const ware =
    'fitting' in offer
      ? fittingItem(run, offer.fitting, terms?.outfit, terms?.replaces)
      : 'ship' in offer
        ? shipItem(run, offer.ship)
        : supplyItem(run, offer.supply);
  const order = { type: 'buy', index } as const;
  const aboard = ware.mark === 'fitted';
  if ('refusal' in deal) {
    const mark = aboard || offer.sold ? 'fitted' : 'locked';
    return { ...ware, mark, note: aboard ? ware.note : '', offers: [{ label: deal.refusal, price: '', order }] };
  }
  const price = formatCount(deal.price);
  const label = aboard ? 'Upgrade' : deal.replaces ? `Swap for your ${fittingName(deal.replaces)}` : 'Buy';
  const mark = deal.price > run.flight.kit.salvage ? 'dear' : aboard ? 'better' : undefined;
  return { ...ware, mark, note: price, offers: [{ label, price, order }] };
}

export function depotShelves(run: ArcadeState): ArcadeShelf[] {
  const { outfit, flight } = run;
  const used = (name: string, fitting: Fitting): Wares.StatRow => {
    const { taken, size } = slotsFor(outfit, fitting);
    return statRow(name, `${taken.length} of ${size}`);
  };
  const overview = {
    name: SHIPS[outfit.ship].name,
    picture: outfit.ship,
    text: 'Repaired, free of charge. Spend your salvage: tap anything to see what it does.',
    stats: [
      statRow('Hull', flight.player.maxHull),
      statRow('Shield', flight.player.maxShield),
      statRow('Speed', hullWithCards(run).cruise),
      used('Gun mounts', 'cannon'),
      used('Module slots', 'radar'),
    ],
    offers: [],
  };
  const shelf = (name: string, holds: (offer: DepotOffer) => boolean): ArcadeShelf => ({
    name,
    overview,
    items: run.stock.flatMap((offer, index) => (holds(offer) ? offerItem(run, offer, index) : [])),
  });
  if (run.stock.length <= MAX_ITEMS_PER_SHELF) return [shelf('Stock', () => true)];
  const isModule = (offer: DepotOffer): boolean => 'fitting' in offer && !isGun(offer.fitting);
  return [shelf('Guns, ships, supplies', (offer) => !isModule(offer)), shelf('Modules', isModule)];
}

function cardItem(card: CardName): ArcadeShopItem {
  const { name, text, sort, build } = CARDS[card];
  const short = SHORT_NAMES[card] ?? (name.length > MAX_TILE_CHARACTERS ? name.replace(/.* /, '') : name);
  const stats = [statRow('Sort', CARD_SORT_LABELS[sort]), statRow('Build', BUILD_STYLES[build].name)];
  return { id: card, name, short, ...cardPictureOf(card), text, note: '', stats, offers: [] };
}

function shelvesByBuild(
  cards: readonly CardName[],
  text: string,
  wareOf: (card: CardName) => ArcadeShopItem,
): ArcadeShelf[] {
  return Object.entries(BUILD_STYLES).flatMap(([build, { name, tone }]) => {
    const items = cards.filter((card) => CARDS[card].build === build).map(wareOf);
    const overview = { name: `${name} cards`, picture: Layers, tone, text, stats: [], offers: [] };
    return items.length > 0 ? { name, overview, items } : [];
  });
}

export function inventoryShelves(run: ArcadeState): ArcadeShelf[] {
  const overview = shipItem(run, run.outfit.ship);
  const fittings = run.outfit.fitted.map((fitting) => fittingItem(run, fitting));
  const text = 'They last for the whole run. Tap one to read it.';
  const held = { name: 'Cards', overview: { name: 'Your cards', picture: Layers, text, stats: [], offers: [] } };
  const cards =
    run.cards.length > MAX_ITEMS_PER_SHELF
      ? shelvesByBuild(run.cards, text, cardItem)
      : [{ ...held, items: run.cards.map(cardItem) }];
  return [...cards.filter(({ items }) => items.length > 0), { name: 'Ship', overview, items: fittings }];
}

export function collectionShelves(progress: ArcadeProgress): ArcadeShelf[] {
  const earned = (ware: ArcadeShopItem): ArcadeShopItem => {
    const lock = pendingUnlockFor(ware.id, progress);
    if (!lock) return UNLOCKS.some((unlock) => unlockedItemOf(unlock) === ware.id) ? { ...ware, mark: 'fitted' } : ware;
    const count = `${progress.feats[lock.feat] ?? 0} of ${lock.least}`;
    return { ...ware, mark: 'locked', stats: [statRow(`To unlock: ${lock.text}`, count)] };
  };
  const count = (names: readonly string[]): string =>
    `You have ${names.filter((name) => !pendingUnlockFor(name, progress)).length} of ${names.length}`;
  const ships = SHIP_NAMES.filter(isStartingShip);
  const bare = (ship: ShipName): ArcadeShopItem =>
    shipItem({ outfit: { ship, owned: {}, fitted: [] }, cards: [] }, ship);
  const text = `${count(ships)}. Tap a locked one to see how it is earned.`;
  return [
    ...shelvesByBuild(CARD_NAMES, `${count(CARD_NAMES)} cards. Tap one to read it.`, (card) => earned(cardItem(card))),
    {
      name: 'Ships',
      overview: { name: 'Starting ships', picture: 'scout', text, stats: [], offers: [] },
      items: ships.map((ship) => earned(bare(ship))),
    },
  ];
}
