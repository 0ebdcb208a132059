// The depot: when it opens, what it stocks, and what a purchase does.

import { rulesetOf } from '../content/rulesets';
import type { ModuleName } from '@/space/content/modules';
import { atLevel, bestGunTier, isGun, type Fitting, type Outfit } from '@/space/content/outfit';
import { pickDistinct } from '@/engine/sim/dice';
import { gap, minBy } from '@/engine/sim/vector';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { ifAffordable, outfitOnShip, quoteMounting, quoteNextLevel, quoteSupply, type Quote } from '@/space/sim/shop';
import type { Craft } from '@/space/sim/state';
import { availableCards, rankOnTaking } from './card-pool';
import { refitShip } from './flight-setup';
import { takeCard } from './hand-orders';
import { statFactor } from './modifiers';
import { rungRuleOf, shipRuleOf } from './run-rules/active-rules';
import { diceFor, type ArcadeState, type DepotOffer, type DepotRefusal, type TickContext } from './state';

/**
 * Distances from the depot's hull: of a raider that raises its shield, of a ship that may ask to dock, and of one that
 * docks.
 */
export const DEPOT_RANGES = { alertMetres: 650, hailMetres: 260, berthMetres: 45 };
const OFFER_COUNTS = { guns: 2, modules: 3, ships: 2 };
/** These are offered only to a ship that has missiles. */
const MISSILE_MODULES: readonly ModuleName[] = ['warheads', 'racks', 'hunter'];

export function depotOf({ flight }: ArcadeState): Craft | undefined {
  return flight.crafts.find(({ model }) => model === 'depot');
}

/** Raises the depot's shield while a raider is near. It is an ordinary shield, so the view draws it like any other. */
export function updateDepotShield(run: ArcadeState): void {
  const depot = depotOf(run);
  if (!depot) return;
  depot.maxShield = 1;
  depot.shield = run.flight.raiders.some((raider) => gap(raider, depot) < DEPOT_RANGES.alertMetres) ? 1 : 0;
}

export function whyCannotDock(run: ArcadeState): DepotRefusal | null {
  const depot = depotOf(run);
  if (run.stage !== 'homing' || !depot) return { id: 'raidersLeft' };
  return gap(depot, run.flight.player) > DEPOT_RANGES.hailMetres ? { id: 'tooFar' } : null;
}

export function repairAndRefuel(run: ArcadeState): void {
  const { player, kit } = run.flight;
  const unmended = (player.maxHull - player.hull) * (1 - (rungRuleOf(run, 'shortRepairs')?.share ?? 1));
  Object.assign(player, { hull: player.maxHull - unmended, shield: player.maxShield });
  Object.assign(kit, { turboFuel: 1, turboSpent: false, dose: 0 });
}

export function rollStock(run: ArcadeState): DepotOffer[] {
  const dice = diceFor(run, 'stock');
  const { outfit } = run;
  const { tuning, prices, gunPool, modulePool, unsoldModules, shipPool, supplyPool } = rulesetOf(run);
  const isNew = (fitting: Fitting): boolean => !outfit.fitted.includes(fitting);
  const suits = (module: ModuleName): boolean =>
    !unsoldModules.includes(module) && (!MISSILE_MODULES.includes(module) || !isNew('missile'));
  const ships = shipPool.filter(
    (ship) =>
      prices.ships[ship] > prices.ships[outfit.ship] && tuning.ships[ship].slots >= tuning.ships[outfit.ship].slots,
  );
  const grown = ships.filter((ship) => tuning.ships[ship].mounts === tuning.ships[outfit.ship].mounts + 1);
  const guns = pickDistinct(dice, gunPool, gunPool.length).filter(isNew).slice(0, OFFER_COUNTS.guns);
  const modules = pickDistinct(dice, modulePool, modulePool.length).filter((module) => isNew(module) && suits(module));
  const fittings = [
    ...outfit.fitted.filter(isGun),
    ...guns,
    ...outfit.fitted.filter((one) => !isGun(one)),
    ...modules.slice(0, OFFER_COUNTS.modules),
  ];
  const ranks = availableCards(run).filter((card) => run.cards.includes(card));
  return [
    ...fittings.map((fitting) => ({ fitting, sold: false })),
    ...pickDistinct(dice, grown, OFFER_COUNTS.ships).map((ship) => ({ ship, sold: false })),
    ...pickDistinct(dice, ranks, shipRuleOf(run).ranksOnSale ?? 0).map((card) => ({ card, sold: false })),
    ...supplyPool.map((supply) => ({ supply, sold: false })),
  ];
}

type DepotQuote = Quote<{ outfit: Outfit; replaces?: Fitting }, DepotRefusal>;

/** A new gun comes at the tier of the best aboard, and with every mount taken, replaces the weakest. */
function quoteFitting(run: ArcadeState, fitting: Fitting): DepotQuote {
  const { tuning, prices } = rulesetOf(run);
  const { owned, fitted } = run.outfit;
  const levelPrices = isGun(fitting)
    ? prices.gunTiers
    : prices.moduleLevels.map((factor) => factor * tuning.modules[fitting].price);
  if (fitted.includes(fitting)) return quoteNextLevel(run.outfit, fitting, owned[fitting] ?? 1, levelPrices);
  const level = isGun(fitting) ? bestGunTier(run.outfit) : 1;
  const bought = { ...run.outfit, owned: { ...owned, [fitting]: level } };
  const quote = quoteMounting(bought, fitting, tuning, (guns) => minBy(guns, (gun) => owned[gun] ?? 1));
  if ('refusal' in quote) return quote;
  const listed = atLevel(levelPrices, level);
  return {
    ...quote,
    price: isGun(fitting) ? prices.newGun.price + (level > 1 ? listed * prices.newGun.share : 0) : listed,
  };
}

function quoteListPrice(run: ArcadeState, offer: DepotOffer): DepotQuote {
  const { outfit, flight } = run;
  const { tuning, prices, maxPerSupply } = rulesetOf(run);
  if (offer.sold) return { refusal: { id: 'sold' } };
  if ('fitting' in offer) return quoteFitting(run, offer.fitting);
  if ('supply' in offer) return { ...quoteSupply(flight.kit, offer.supply, prices.supplies, maxPerSupply), outfit };
  if ('card' in offer) {
    const price = prices.cardRanks[rankOnTaking(run, offer.card) - 1];
    return price && availableCards(run).includes(offer.card) ? { price, outfit } : { refusal: { id: 'notStocked' } };
  }
  const moved = outfitOnShip(outfit, offer.ship, tuning);
  if (moved.fitted.length < outfit.fitted.length) return { refusal: { id: 'modulesWouldNotFit' } };
  return { price: prices.ships[offer.ship], outfit: moved };
}

/** An offer's price and the outfit after it, or why it cannot be bought at any price. */
export function quoteOffer(run: ArcadeState, offer: DepotOffer): DepotQuote {
  const listed = quoteListPrice(run, offer);
  if ('refusal' in listed) return listed;
  return { ...listed, price: Math.round((listed.price * statFactor(run, 'prices')) / 10) * 10 };
}

/** Quotes an offer of the stock by its index, and refuses one that the player cannot pay for. */
export function quotePurchase(run: ArcadeState, index: number): DepotQuote {
  const offer = run.stock[index];
  return offer ? ifAffordable(quoteOffer(run, offer), run.flight.kit) : { refusal: { id: 'notStocked' } };
}

/** Makes a purchase, or tells why not. A gun, a module or a card goes up only one level a visit. */
export function buyOffer(context: TickContext, index: number): void {
  const { run, events } = context;
  const quote = quotePurchase(run, index);
  if ('refusal' in quote) {
    events.push({ type: 'refused', refusal: quote.refusal });
    return;
  }
  const offer = rowAt(run.stock, index + 1, 'offer');
  const { kit } = run.flight;
  kit.salvage -= quote.price;
  run.outfit = quote.outfit;
  if ('supply' in offer) kit.supplies[offer.supply]++;
  else offer.sold = true;
  if ('card' in offer) takeCard(context, offer.card);
  else refitShip(run);
  const swap = 'fitting' in offer && quote.replaces ? { fitted: offer.fitting, removed: quote.replaces } : undefined;
  events.push({ type: 'bought', swap });
}
