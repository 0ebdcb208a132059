// The rules that every shop shares. Each game hands in its own prices and caps.

import { isGun, slotsFor, type Fitting, type Outfit } from '../content/outfit';
import type { ShipName } from '../content/ships';
import type { FlightTuning } from '../content/tunings';
import type { PlayerKit, Supply } from './state';

export type ShopRefusal = { id: 'atBest' | 'slotsFull' | 'suppliesFull' } | { id: 'lacksSalvage'; amount: number };

/** A price and the terms that it buys, or why there is no sale. Asking for one changes nothing. */
export type Quote<Terms, Refusal = ShopRefusal> = { refusal: Refusal } | (Terms & { price: number });

/** Raises a fitting from `level`, which is 0 for a new one. `prices` has the price of each level. */
export function quoteNextLevel(
  { ship, owned, fitted }: Outfit,
  fitting: Fitting,
  level: number,
  prices: readonly number[],
): Quote<{ outfit: Outfit }> {
  const price = prices[level];
  if (price === undefined) return { refusal: { id: 'atBest' } };
  return { price, outfit: { ship, fitted, owned: { ...owned, [fitting]: level + 1 } } };
}

/** Puts a fitting aboard, for nothing. A module needs a free slot, but a gun takes the mount of `gunToReplace`. */
export function quoteMounting(
  outfit: Outfit,
  fitting: Fitting,
  tuning: FlightTuning,
  gunToReplace: (guns: Fitting[]) => Fitting | undefined,
): Quote<{ outfit: Outfit; replaces?: Fitting }> {
  const { taken, size } = slotsFor(outfit, fitting, tuning);
  if (taken.length >= size && !isGun(fitting)) return { refusal: { id: 'slotsFull' } };
  const replaces = taken.length < size ? undefined : gunToReplace(taken);
  const fitted = [...outfit.fitted.filter((other) => other !== replaces), fitting];
  return { price: 0, outfit: { ship: outfit.ship, owned: outfit.owned, fitted }, replaces };
}

/** The outfit aboard another ship, without the fittings that it has no room for. */
export function outfitOnShip({ owned, fitted }: Outfit, ship: ShipName, tuning: FlightTuning): Outfit {
  const fits = (fitting: Fitting): boolean => {
    const { taken, size } = slotsFor({ ship, owned, fitted }, fitting, tuning);
    return taken.indexOf(fitting) < size;
  };
  return { ship, owned, fitted: fitted.filter(fits) };
}

type SupplyPrices = Readonly<Record<Supply, number>>;

export function quoteSupply(kit: PlayerKit, supply: Supply, prices: SupplyPrices, maxPerSupply: number): Quote<object> {
  return kit.supplies[supply] < maxPerSupply ? { price: prices[supply] } : { refusal: { id: 'suppliesFull' } };
}

/** Turns a quote that the player cannot pay into a refusal. */
export function ifAffordable<Terms, Refusal>(
  quote: Quote<Terms, Refusal>,
  { salvage }: PlayerKit,
): Quote<Terms, Refusal | ShopRefusal> {
  const amount = 'price' in quote ? quote.price - salvage : 0;
  return amount > 0 ? { refusal: { id: 'lacksSalvage', amount } } : quote;
}
