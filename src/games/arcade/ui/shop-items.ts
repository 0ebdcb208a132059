// The shelves of the depot, of what is aboard, and of the collection.

import { Layers } from 'lucide-preact';
import { CARDS, type CardName } from '../content/cards';
import { currentRuleset, RULESETS, rulesetOf } from '../content/rulesets';
import { slotsFor, isGun, fittingName, type Fitting, type Outfit } from '@/space/content/outfit';
import { SHIP_NAMES, SHIPS, type ShipName } from '@/space/content/ships';
import { isStartingShip, UNLOCKS } from '../content/unlocks';
import { formatCount } from '@/engine/i18n/numbers';
import type { Gun } from '@/space/sim/rules';
import type { Supply } from '@/space/sim/state';
import { ACTIONS } from '@/engine/input/actions';
import { quoteOffer } from '../sim/depot';
import { gunsWithCards, hullWithCards, type ShipBuild } from '../sim/flight-setup';
import type { ArcadeState, DepotOffer, ArcadeOrder } from '../sim/state';
import type { ArcadeProgress } from '../save/progress-schema';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { gunStatRows, fittingDisplayOf, moduleStatRows, fittingLevelLabel } from '@/space/shop/fitting-display';
import { statRow, type Shelf, type ShopItem, type StatRow } from '@/space/shop/shop-item';
import { BUILD_STYLES, cardPictureOf, CARD_SORT_LABELS } from './card-icons';
import { pendingUnlockFor, unlockedItemOf } from '../save/run-setup-and-progress';

type ArcadeShopItem = ShopItem<ArcadeOrder>;
type ArcadeShelf = Shelf<ArcadeOrder>;

const MAX_ITEMS_PER_SHELF = 12;
/** A longer name does not fit a tile on the smallest phone, and gives only its last word. */
const MAX_TILE_CHARACTERS = 11;
const SHORT_NAMES: Partial<Record<CardName, string>> = { quartermaster: 'Q’master', featherweight: 'Feather' };

function shipItem(build: ShipBuild, ship: ShipName): ArcadeShopItem {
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

function fittedGunStats(build: ShipBuild, gun: Fitting): Gun | undefined {
  return gunsWithCards(build)[build.outfit.fitted.filter(isGun).findIndex((one) => one === gun)];
}

/** A gun that takes another's place is measured against that one. */
function fittingItem(build: ShipBuild, fitting: Fitting, after = build.outfit, replaces?: Fitting): ArcadeShopItem {
  const levelIn = ({ fitted, owned }: Outfit): number => (fitted.includes(fitting) ? (owned[fitting] ?? 1) : 0);
  const { prices } = rulesetOf(build);
  const level = levelIn(build.outfit);
  const look = fittingDisplayOf(fitting);
  const gun = fittedGunStats({ ...build, outfit: after }, fitting);
  return {
    ...look,
    name: level === 0 && levelIn(after) > 1 ? `${look.name} ${fittingLevelLabel(fitting, levelIn(after))}` : look.name,
    text: replaces ? `Replaces your ${fittingName(replaces)}. ${look.text}` : look.text,
    note: fittingLevelLabel(fitting, level),
    mark: level > 0 ? 'fitted' : undefined,
    level: { now: level, most: (isGun(fitting) ? prices.gunTiers : prices.moduleLevels).length },
    stats: isGun(fitting)
      ? gun
        ? gunStatRows(fittedGunStats(build, replaces ?? fitting) ?? gun, gun)
        : []
      : moduleStatRows(fitting, level, Math.max(1, levelIn(after))),
    offers: [],
  };
}

function supplyItem(run: ArcadeState, supply: Supply): ArcadeShopItem {
  const [label, help] = [ACTIONS[supply].label(), ACTIONS[supply].help()];
  const count = run.flight.kit.supplies[supply];
  const stats = [statRow('Aboard', count, count < rulesetOf(run).maxPerSupply ? count + 1 : count)];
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
  const quote = quoteOffer(run, offer);
  const terms = 'price' in quote ? quote : undefined;
  const item =
    'fitting' in offer
      ? fittingItem(run, offer.fitting, terms?.outfit, terms?.replaces)
      : 'ship' in offer
        ? shipItem(run, offer.ship)
        : supplyItem(run, offer.supply);
  const order = { type: 'buy', index } as const;
  const aboard = item.mark === 'fitted';
  if ('refusal' in quote) {
    const mark = aboard || offer.sold ? 'fitted' : 'locked';
    return { ...item, mark, note: aboard ? item.note : '', offers: [{ label: quote.refusal, price: '', order }] };
  }
  const price = formatCount(quote.price);
  const label = aboard ? 'Upgrade' : quote.replaces ? `Swap for your ${fittingName(quote.replaces)}` : 'Buy';
  const mark = quote.price > run.flight.kit.salvage ? 'dear' : aboard ? 'better' : undefined;
  return { ...item, mark, note: price, offers: [{ label, price, order }] };
}

export function depotShelves(run: ArcadeState): ArcadeShelf[] {
  const { outfit, flight } = run;
  const used = (name: string, fitting: Fitting): StatRow => {
    const { taken, size } = slotsFor(outfit, fitting, rulesetOf(run).tuning);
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
  itemOf: (card: CardName) => ArcadeShopItem,
): ArcadeShelf[] {
  return Object.entries(BUILD_STYLES).flatMap(([build, { name, tone }]) => {
    const items = cards.filter((card) => CARDS[card].build === build).map(itemOf);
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
  const earned = (item: ArcadeShopItem): ArcadeShopItem => {
    const lock = pendingUnlockFor(item.id, progress);
    if (!lock) return UNLOCKS.some((unlock) => unlockedItemOf(unlock) === item.id) ? { ...item, mark: 'fitted' } : item;
    const count = `${progress.feats[lock.achievement] ?? 0} of ${lock.goal}`;
    return { ...item, mark: 'locked', stats: [statRow(`To unlock: ${lock.text}`, count)] };
  };
  const count = (names: readonly string[]): string =>
    `You have ${names.filter((name) => !pendingUnlockFor(name, progress)).length} of ${names.length}`;
  const { cardPool } = RULESETS[currentRuleset()];
  const ships = SHIP_NAMES.filter(isStartingShip);
  const bare = (ship: ShipName): ArcadeShopItem =>
    shipItem({ ruleset: currentRuleset(), outfit: { ship, owned: {}, fitted: [] }, cards: [] }, ship);
  const text = `${count(ships)}. Tap a locked one to see how it is earned.`;
  return [
    ...shelvesByBuild(cardPool, `${count(cardPool)} cards. Tap one to read it.`, (card) => earned(cardItem(card))),
    {
      name: 'Ships',
      overview: { name: 'Starting ships', picture: 'scout', text, stats: [], offers: [] },
      items: ships.map((ship) => earned(bare(ship))),
    },
  ];
}
