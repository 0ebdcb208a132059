// The shelves of the depot, of what is aboard, and of the collection.

import { Layers } from 'lucide-preact';
import { CARD_NAMES, CARDS, type CardName } from '../../content/cards';
import { MODULE_PRICES, MOST_OF_A_SUPPLY } from '../../content/depot';
import { TIERS } from '../../content/guns';
import { bayFor, isGun, nameOf, type Fitting, type Outfit } from '../../content/outfit';
import { SHIP_NAMES, SHIPS, type ShipName } from '../../content/ships';
import { isStartingShip, UNLOCKS } from '../../content/unlocks';
import { formatCount } from '../../core/counts';
import type { Supply } from '../../flight/state';
import { ACTIONS } from '../../input/actions';
import { quote } from '../../modes/arcade/depot';
import { armsOf, hullFor } from '../../modes/arcade/rules';
import type { ArcadeState, Offer, Order } from '../../modes/arcade/state';
import type { Profile } from '../../saves/profile';
import { ICONS } from '../icons';
import { gunFigures, lookOf, moduleFigures, rankOf } from '../shop/fittings';
import type * as Wares from '../shop/ware';
import { figure } from '../shop/ware';
import { BUILDS, faceOf, SORTS } from './card-looks';
import { lockOn, prizeOf } from './plan';

type Ware = Wares.Ware<Order>;
type Shelf = Wares.Shelf<Order>;
type Build = Pick<ArcadeState, 'outfit' | 'cards'>;

const WARES_TO_A_SHELF = 12;
/** A longer name does not fit a tile on the smallest phone, and gives only its last word. */
const TILE_CHARACTERS = 11;
const SHORT_NAMES: Partial<Record<CardName, string>> = { quartermaster: 'Q’master', featherweight: 'Feather' };

function shipWare(build: Build, ship: ShipName): Ware {
  const [now, after] = [hullFor(build), hullFor({ ...build, outfit: { ...build.outfit, ship } })];
  const { name, text } = SHIPS[ship];
  const figures = [
    figure('Hull', now.hull, after.hull),
    figure('Shield', now.shield, after.shield),
    figure('Armour', now.armour, after.armour),
    figure('Speed', now.cruise, after.cruise),
    figure('Guns', now.mounts, after.mounts),
    figure('Slots', now.slots, after.slots),
  ];
  return { id: ship, name, short: name, picture: ship, text, note: '', figures, offers: [] };
}

function gunIn(outfit: Outfit, cards: CardName[], gun: Fitting): ReturnType<typeof armsOf>[number] | undefined {
  return armsOf({ outfit, cards })[outfit.fitted.filter(isGun).findIndex((one) => one === gun)];
}

/** A gun that takes another's place is measured against that one. */
function fittingWare({ outfit, cards }: Build, fitting: Fitting, after = outfit, replaces?: Fitting): Ware {
  const levelIn = ({ fitted, owned }: Outfit): number => (fitted.includes(fitting) ? (owned[fitting] ?? 1) : 0);
  const level = levelIn(outfit);
  const look = lookOf(fitting);
  const gun = gunIn(after, cards, fitting);
  return {
    ...look,
    name: level === 0 && levelIn(after) > 1 ? `${look.name} ${rankOf(fitting, levelIn(after))}` : look.name,
    text: replaces ? `Replaces your ${nameOf(replaces)}. ${look.text}` : look.text,
    note: rankOf(fitting, level),
    mark: level > 0 ? 'fitted' : undefined,
    level: { now: level, most: isGun(fitting) ? TIERS.length : MODULE_PRICES.length },
    figures: isGun(fitting)
      ? gun
        ? gunFigures(gunIn(outfit, cards, replaces ?? fitting) ?? gun, gun)
        : []
      : moduleFigures(fitting, level, Math.max(1, levelIn(after))),
    offers: [],
  };
}

function supplyWare({ flight: { kit } }: ArcadeState, supply: Supply): Ware {
  const { label, does } = ACTIONS[supply];
  const count = kit.supplies[supply];
  const figures = [figure('Aboard', count, count < MOST_OF_A_SUPPLY ? count + 1 : count)];
  return {
    id: supply,
    name: label,
    short: label,
    picture: ICONS[supply],
    text: `${does}.`,
    note: '',
    figures,
    offers: [],
  };
}

function stocked(run: ArcadeState, offer: Offer, index: number): Ware {
  const deal = quote(run, offer);
  const terms = 'price' in deal ? deal : undefined;
  const ware =
    'fitting' in offer
      ? fittingWare(run, offer.fitting, terms?.outfit, terms?.replaces)
      : 'ship' in offer
        ? shipWare(run, offer.ship)
        : supplyWare(run, offer.supply);
  const order = { type: 'buy', index } as const;
  const aboard = ware.mark === 'fitted';
  if ('refusal' in deal) {
    const mark = aboard || offer.sold ? 'fitted' : 'locked';
    return { ...ware, mark, note: aboard ? ware.note : '', offers: [{ label: deal.refusal, price: '', order }] };
  }
  const price = formatCount(deal.price);
  const label = aboard ? 'Upgrade' : deal.replaces ? `Swap for your ${nameOf(deal.replaces)}` : 'Buy';
  const mark = deal.price > run.flight.kit.salvage ? 'dear' : aboard ? 'better' : undefined;
  return { ...ware, mark, note: price, offers: [{ label, price, order }] };
}

export function depotShelves(run: ArcadeState): Shelf[] {
  const { outfit, flight } = run;
  const used = (name: string, fitting: Fitting): Wares.Figure => {
    const { taken, size } = bayFor(outfit, fitting);
    return figure(name, `${taken.length} of ${size}`);
  };
  const overview = {
    name: SHIPS[outfit.ship].name,
    picture: outfit.ship,
    text: 'Repaired, free of charge. Spend your salvage: tap anything to see what it does.',
    figures: [
      figure('Hull', flight.player.maxHull),
      figure('Shield', flight.player.maxShield),
      figure('Speed', hullFor(run).cruise),
      used('Gun mounts', 'cannon'),
      used('Module slots', 'radar'),
    ],
    offers: [],
  };
  const shelf = (name: string, holds: (offer: Offer) => boolean): Shelf => ({
    name,
    overview,
    wares: run.stock.flatMap((offer, index) => (holds(offer) ? stocked(run, offer, index) : [])),
  });
  if (run.stock.length <= WARES_TO_A_SHELF) return [shelf('Stock', () => true)];
  const isModule = (offer: Offer): boolean => 'fitting' in offer && !isGun(offer.fitting);
  return [shelf('Guns, ships, supplies', (offer) => !isModule(offer)), shelf('Modules', isModule)];
}

function cardWare(card: CardName): Ware {
  const { name, text, sort, build } = CARDS[card];
  const short = SHORT_NAMES[card] ?? (name.length > TILE_CHARACTERS ? name.replace(/.* /, '') : name);
  const figures = [figure('Sort', SORTS[sort]), figure('Build', BUILDS[build].name)];
  return { id: card, name, short, ...faceOf(card), text, note: '', figures, offers: [] };
}

function byBuild(cards: readonly CardName[], text: string, wareOf: (card: CardName) => Ware): Shelf[] {
  return Object.entries(BUILDS).flatMap(([build, { name, tone }]) => {
    const wares = cards.filter((card) => CARDS[card].build === build).map(wareOf);
    const overview = { name: `${name} cards`, picture: Layers, tone, text, figures: [], offers: [] };
    return wares.length > 0 ? { name, overview, wares } : [];
  });
}

export function aboardShelves(run: ArcadeState): Shelf[] {
  const overview = shipWare(run, run.outfit.ship);
  const fittings = run.outfit.fitted.map((fitting) => fittingWare(run, fitting));
  const text = 'They last for the whole run. Tap one to read it.';
  const held = { name: 'Cards', overview: { name: 'Your cards', picture: Layers, text, figures: [], offers: [] } };
  const cards =
    run.cards.length > WARES_TO_A_SHELF
      ? byBuild(run.cards, text, cardWare)
      : [{ ...held, wares: run.cards.map(cardWare) }];
  return [...cards.filter(({ wares }) => wares.length > 0), { name: 'Ship', overview, wares: fittings }];
}

export function collectionShelves(profile: Profile): Shelf[] {
  const earned = (ware: Ware): Ware => {
    const lock = lockOn(ware.id, profile);
    if (!lock) return UNLOCKS.some((unlock) => prizeOf(unlock) === ware.id) ? { ...ware, mark: 'fitted' } : ware;
    const progress = `${profile.feats[lock.feat] ?? 0} of ${lock.least}`;
    return { ...ware, mark: 'locked', figures: [figure(`To unlock: ${lock.text}`, progress)] };
  };
  const count = (names: readonly string[]): string =>
    `You have ${names.filter((name) => !lockOn(name, profile)).length} of ${names.length}`;
  const ships = SHIP_NAMES.filter(isStartingShip);
  const bare = (ship: ShipName): Ware => shipWare({ outfit: { ship, owned: {}, fitted: [] }, cards: [] }, ship);
  const text = `${count(ships)}. Tap a locked one to see how it is earned.`;
  return [
    ...byBuild(CARD_NAMES, `${count(CARD_NAMES)} cards. Tap one to read it.`, (card) => earned(cardWare(card))),
    {
      name: 'Ships',
      overview: { name: 'Starting ships', picture: 'scout', text, figures: [], offers: [] },
      wares: ships.map((ship) => earned(bare(ship))),
    },
  ];
}
