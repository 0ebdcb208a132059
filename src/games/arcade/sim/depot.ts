// The depot: when it opens, what it stocks, and what a purchase does.

import { cardFactor, rulesetOf } from '../content/rulesets';
import type { ModuleName } from '@/space/content/modules';
import { atLevel, slotsFor, bestGunTier, isGun, type Fitting, type Outfit } from '@/space/content/outfit';
import { draw } from '@/engine/sim/dice';
import { gap, minBy } from '@/engine/sim/vector';
import type { Craft } from '@/space/sim/state';
import { refitShip } from './flight-setup';
import { diceFor, type ArcadeState, type DepotOffer } from './state';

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

export function whyCannotDock(run: ArcadeState): string | null {
  const depot = depotOf(run);
  if (run.stage !== 'homing' || !depot) return 'Clear the raiders first';
  return gap(depot, run.flight.player) > DEPOT_RANGES.hailMetres ? 'Fly nearer to the depot' : null;
}

export function repairAndRefuel({ flight: { player, kit } }: ArcadeState): void {
  Object.assign(player, { hull: player.maxHull, shield: player.maxShield });
  Object.assign(kit, { turboFuel: 1, turboSpent: false, dose: 0 });
}

export function rollDepotStock(run: ArcadeState): DepotOffer[] {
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
  const guns = draw(dice, gunPool, gunPool.length).filter(isNew).slice(0, OFFER_COUNTS.guns);
  const modules = draw(dice, modulePool, modulePool.length).filter((module) => isNew(module) && suits(module));
  const fittings = [
    ...outfit.fitted.filter(isGun),
    ...guns,
    ...outfit.fitted.filter((one) => !isGun(one)),
    ...modules.slice(0, OFFER_COUNTS.modules),
  ];
  return [
    ...fittings.map((fitting) => ({ fitting, sold: false })),
    ...draw(dice, grown, OFFER_COUNTS.ships).map((ship) => ({ ship, sold: false })),
    ...supplyPool.map((supply) => ({ supply, sold: false })),
  ];
}

/** An offer's price and the outfit after it, or why it cannot be bought at any price. */
export type Quote = { refusal: string } | { price: number; outfit: Outfit; replaces?: Fitting };

/** With every mount taken, a new gun takes the place of the weakest. A module needs a free slot. */
function quoteFitting(run: ArcadeState, fitting: Fitting): Quote {
  const { tuning, prices } = rulesetOf(run);
  const { ship, owned, fitted } = run.outfit;
  const level = fitted.includes(fitting) ? (owned[fitting] ?? 1) : 0;
  const listed = isGun(fitting) ? prices.gunTiers[level] : prices.moduleLevels[level];
  if (listed === undefined) return { refusal: 'It is at its best' };
  const price = isGun(fitting) ? listed : listed * tuning.modules[fitting].price;
  if (level > 0) return { price, outfit: { ship, fitted, owned: { ...owned, [fitting]: level + 1 } } };
  const { taken, size } = slotsFor(run.outfit, fitting, tuning);
  if (!isGun(fitting) && taken.length >= size) return { refusal: 'Every slot is taken' };
  const replaces = taken.length < size ? undefined : minBy(taken, (gun) => owned[gun] ?? 1);
  const tier = isGun(fitting) ? bestGunTier(run.outfit) : 1;
  return {
    price: isGun(fitting)
      ? prices.newGun.price + (tier > 1 ? atLevel(prices.gunTiers, tier) * prices.newGun.share : 0)
      : price,
    outfit: {
      ship,
      fitted: [...fitted.filter((one) => one !== replaces), fitting],
      owned: { ...owned, [fitting]: tier },
    },
    replaces,
  };
}

function quoteListPrice(run: ArcadeState, offer: DepotOffer): Quote {
  const { outfit, flight } = run;
  const { tuning, prices, maxPerSupply } = rulesetOf(run);
  if (offer.sold) return { refusal: 'Sold' };
  if ('fitting' in offer) return quoteFitting(run, offer.fitting);
  if ('supply' in offer) {
    return flight.kit.supplies[offer.supply] >= maxPerSupply
      ? { refusal: 'No room for more' }
      : { price: prices.supplies[offer.supply], outfit };
  }
  const modules = outfit.fitted.filter((fitting) => !isGun(fitting));
  if (modules.length > tuning.ships[offer.ship].slots) return { refusal: 'Your modules would not fit' };
  return { price: prices.ships[offer.ship], outfit: { ...outfit, ship: offer.ship } };
}

export function quoteOffer(run: ArcadeState, offer: DepotOffer): Quote {
  const listed = quoteListPrice(run, offer);
  return 'price' in listed
    ? { ...listed, price: Math.round((listed.price * cardFactor(run, 'prices')) / 10) * 10 }
    : listed;
}

/** Returns null, or why the offer was not bought. A gun or a module goes up only one level a visit. */
export function buyOffer(run: ArcadeState, index: number): string | null {
  const offer = run.stock[index];
  if (!offer) return 'The depot has no such thing';
  const quote = quoteOffer(run, offer);
  const { kit } = run.flight;
  if ('refusal' in quote) return quote.refusal;
  if (quote.price > kit.salvage) return `You need ${quote.price - kit.salvage} more salvage`;
  kit.salvage -= quote.price;
  run.outfit = quote.outfit;
  if ('supply' in offer) kit.supplies[offer.supply]++;
  else offer.sold = true;
  refitShip(run);
  return null;
}
