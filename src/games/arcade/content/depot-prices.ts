// The depot's prices, which are the arcade's own.

import type { ShipName } from '@/space/content/ships';
import type { Supply } from '@/space/sim/state';

export interface DepotPrices {
  /** The price of raising a gun to each tier. */
  gunTiers: readonly number[];
  /** A new gun comes at the tier of the best one aboard, for `price` plus `share` of that tier's price. */
  newGun: { price: number; share: number };
  /** Each level's multiplier of a module's own price. */
  moduleLevels: readonly number[];
  ships: Readonly<Record<ShipName, number>>;
  supplies: Readonly<Record<Supply, number>>;
  /** The price of a card at each rank, where cards are sold. */
  cardRanks: readonly number[];
}

export const DEPOT_PRICES: DepotPrices = {
  gunTiers: [150, 240, 480, 850, 1300],
  newGun: { price: 150, share: 0.8 },
  moduleLevels: [0.9, 1.8, 3],
  ships: { scout: 0, courier: 560, prospector: 600, interceptor: 680, gunship: 1500, cruiser: 2800 },
  supplies: { repair: 70, emp: 90, stasis: 60 },
  cardRanks: [],
};

/** A crowd pays several times what squads do, and no ship is for sale, so all else costs more. */
export const SECOND_DEPOT_PRICES: DepotPrices = {
  ...DEPOT_PRICES,
  gunTiers: [300, 400, 650, 950, 1300, 1700, 2200],
  newGun: { price: 450, share: 0.9 },
  moduleLevels: [1.4, 2.6, 4.2],
  supplies: { repair: 140, emp: 180, stasis: 120 },
  cardRanks: [350, 350, 500],
};
