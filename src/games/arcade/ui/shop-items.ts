// The shelves of the depot and of the inventory.

import { CARDS, type CardName } from '../content/cards';
import { rulesetOf } from '../content/rulesets';
import { slotsFor, isGun, type Fitting, type Outfit } from '@/space/content/outfit';
import type { ShipName } from '@/space/content/ships';
import { formatCount } from '@/engine/i18n/format-quantities';
import type { Gun } from '@/space/sim/rules';
import type { Supply } from '@/space/sim/state';
import { ACTIONS } from '@/engine/input/actions';
import { topRankOf } from '../sim/card-pool';
import { quoteOffer } from '../sim/depot';
import { rankOf } from '../sim/held-cards';
import { gunsWithCards, hullWithCards } from '../sim/flight-setup';
import { rungRuleOf } from '../sim/run-rules/active-rules';
import type { RunBuild } from '../sim/modifiers';
import type { ArcadeState, DepotOffer, ArcadeOrder, GunSwap } from '../sim/state';
import { gunStatRows, fittingDisplayOf, moduleStatRows } from '@/space/shop/fitting-display';
import { statRow, type Shelf, type ShopItem, type StatRow } from '@/space/shop/shop-item';
import { cardPictureOf } from './card-pictures';
import type { Question } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { fittingLevelLabel, fittingName } from '@/space/text/fittings';
import { SHIP_TEXT } from '@/space/text/ships';
import { BUILD_NAMES, CARD_SORT_NAMES, CARD_TEXT, describeCard } from '../text/cards';
import { describeRefusal } from '../text/refusals';
import { warePictureOf } from '@/space/shop/ware-pictures';

type Item = ShopItem<ArcadeOrder>;
type ArcadeShelf = Shelf<ArcadeOrder>;

const MAX_ITEMS_PER_SHELF = 12;
export const NOT_FOR_SALE = { note: '', stats: [], offers: [] };

export function shipItem(build: RunBuild, ship: ShipName): Item {
  const [now, after] = [hullWithCards(build), hullWithCards({ ...build, outfit: { ...build.outfit, ship } })];
  const [name, text] = [SHIP_TEXT[ship].name(), SHIP_TEXT[ship].description()];
  const stats = [
    statRow(t('Hull'), now.hull, after.hull),
    statRow(t('Shield'), now.shield, after.shield),
    statRow(t('Armour'), now.armour, after.armour),
    statRow(t('Speed'), now.cruise, after.cruise),
    statRow(t('Guns'), now.mounts, after.mounts),
    statRow(t('Slots'), now.slots, after.slots),
  ];
  return { ...NOT_FOR_SALE, id: ship, name, short: name, picture: warePictureOf(ship), text, stats };
}

function fittedGunStats(build: RunBuild, gun: Fitting): Gun | undefined {
  return gunsWithCards(build)[build.outfit.fitted.filter(isGun).findIndex((one) => one === gun)];
}

/** A gun that takes another's place is measured against that one. */
export function fittingItem(build: RunBuild, fitting: Fitting, after = build.outfit, replaces?: Fitting): Item {
  const levelIn = ({ fitted, owned }: Outfit): number => (fitted.includes(fitting) ? (owned[fitting] ?? 1) : 0);
  const { prices, tuning } = rulesetOf(build);
  const level = levelIn(build.outfit);
  const { name, text, ...display } = fittingDisplayOf(fitting);
  const gun = fittedGunStats({ ...build, outfit: after }, fitting);
  const gunRows = gun ? gunStatRows(fittedGunStats(build, replaces ?? fitting) ?? gun, gun) : [];
  const arrivesUpgraded = level === 0 && levelIn(after) > 1;
  return {
    ...display,
    name: arrivesUpgraded ? `${name} ${fittingLevelLabel(fitting, levelIn(after))}` : name,
    text: replaces ? t('Replaces your {gun}. {text}', { gun: fittingName(replaces), text }) : text,
    note: fittingLevelLabel(fitting, level),
    mark: level > 0 ? 'fitted' : undefined,
    level: { now: level, max: (isGun(fitting) ? prices.gunTiers : prices.moduleLevels).length },
    stats: isGun(fitting) ? gunRows : moduleStatRows(fitting, level, Math.max(1, levelIn(after)), tuning),
    offers: [],
  };
}

function supplyItem(run: ArcadeState, supply: Supply): Item {
  const [name, text] = [ACTIONS[supply].label(), `${ACTIONS[supply].help()}.`];
  const count = run.flight.kit.supplies[supply];
  const stats = [statRow(t('Aboard'), count, count < rulesetOf(run).maxPerSupply ? count + 1 : count)];
  return { ...NOT_FOR_SALE, id: supply, name, short: name, picture: warePictureOf(supply), text, stats };
}

/** A held card, told at the rank that is for sale, or that has just been bought. */
function rankItem(run: ArcadeState, card: CardName, sold: boolean): Item {
  const level = { now: rankOf(run, card), max: topRankOf(run, card) };
  const text = describeCard(card, level.now + (sold ? 0 : 1));
  const hint = sold ? undefined : t('Now: {text}', { text: describeCard(card, level.now) });
  return { ...cardItem(card), text, hint, level, stats: [], mark: 'fitted' };
}

function swapQuestion({ outfit }: ArcadeState, bought: string, removed: Fitting, price: string): Question {
  const old = `${fittingName(removed)} ${fittingLevelLabel(removed, outfit.owned[removed] ?? 1)}`;
  return {
    title: t('Give up your {gun}?', { gun: fittingName(removed) }),
    text: t('Every mount is taken. You pay {price} for the {bought}, and your {old} is gone.', { price, bought, old }),
    confirm: t('Swap'),
  };
}

/** The gun that has just been bought says which one it replaced. */
function withSwapNotice(item: Item, swap: GunSwap | undefined): Item {
  if (item.id !== swap?.fitted) return item;
  return { ...item, text: t('Fitted in place of your {gun}, which is gone.', { gun: fittingName(swap.removed) }) };
}

function offerItem(run: ArcadeState, offer: DepotOffer, index: number): Item {
  const quote = quoteOffer(run, offer);
  const terms = 'price' in quote ? quote : undefined;
  const item =
    'fitting' in offer
      ? fittingItem(run, offer.fitting, terms?.outfit, terms?.replaces)
      : 'ship' in offer
        ? shipItem(run, offer.ship)
        : 'card' in offer
          ? rankItem(run, offer.card, offer.sold)
          : supplyItem(run, offer.supply);
  const order = { type: 'buy', index } as const;
  const aboard = item.mark === 'fitted';
  if ('refusal' in quote) {
    const mark = aboard || offer.sold ? 'fitted' : 'locked';
    const label = describeRefusal(quote.refusal);
    return { ...item, mark, note: aboard ? item.note : '', offers: [{ label, price: '', order }] };
  }
  const price = formatCount(quote.price);
  const buy = quote.replaces ? t('Swap for your {gun}', { gun: fittingName(quote.replaces) }) : t('Buy');
  const mark = quote.price > run.flight.kit.salvage ? 'dear' : aboard ? 'better' : undefined;
  const question = quote.replaces && swapQuestion(run, item.name, quote.replaces, price);
  return { ...item, mark, note: price, offers: [{ label: aboard ? t('Upgrade') : buy, price, order, question }] };
}

export function depotShelves(run: ArcadeState, lastSwap?: GunSwap): ArcadeShelf[] {
  const { outfit, flight } = run;
  const used = (name: string, fitting: Fitting): StatRow => {
    const { taken, size } = slotsFor(outfit, fitting, rulesetOf(run).tuning);
    return statRow(name, t('{done} of {total}', { done: taken.length, total: size }));
  };
  const overview = {
    name: SHIP_TEXT[outfit.ship].name(),
    picture: warePictureOf(outfit.ship),
    text: rungRuleOf(run, 'shortRepairs')
      ? t('Partly repaired. Spend your salvage: tap anything to see what it does.')
      : t('Repaired, free of charge. Spend your salvage: tap anything to see what it does.'),
    stats: [
      statRow(t('Hull'), flight.player.maxHull),
      statRow(t('Shield'), flight.player.maxShield),
      statRow(t('Speed'), hullWithCards(run).cruise),
      used(t('Gun mounts'), 'cannon'),
      used(t('Module slots'), 'radar'),
    ],
    offers: [],
  };
  const shelf = (name: string, holds: (offer: DepotOffer) => boolean): ArcadeShelf => ({
    name,
    overview,
    items: run.stock.flatMap((offer, index) =>
      holds(offer) ? withSwapNotice(offerItem(run, offer, index), lastSwap) : [],
    ),
  });
  if (run.stock.length <= MAX_ITEMS_PER_SHELF) return [shelf(t('Stock'), () => true)];
  const isModule = (offer: DepotOffer): boolean => 'fitting' in offer && !isGun(offer.fitting);
  const gear = run.stock.some((offer) => 'ship' in offer) ? t('Guns, ships, supplies') : t('Guns, supplies');
  return [
    shelf(gear, (offer) => !isModule(offer) && !('card' in offer)),
    shelf(t('Modules'), isModule),
    shelf(t('Card ranks'), (offer) => 'card' in offer),
  ].filter(({ items }) => items.length > 0);
}

function cardItem(card: CardName): Item {
  const { sort, build } = CARDS[card];
  const { name, short = name } = CARD_TEXT[card];
  const words = { name: name(), short: short(), text: describeCard(card, 1) };
  const stats = [statRow(t('Sort'), CARD_SORT_NAMES[sort]()), statRow(t('Build'), BUILD_NAMES[build]())];
  return { ...NOT_FOR_SALE, ...words, picture: cardPictureOf(card), id: card, stats };
}
