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
}

export const DEPOT_PRICES: DepotPrices = {
  gunTiers: [150, 240, 480, 850, 1300],
  newGun: { price: 150, share: 0.8 },
  moduleLevels: [0.9, 1.8, 3],
  ships: { scout: 0, courier: 560, prospector: 600, interceptor: 680, gunship: 1500, cruiser: 2800 },
  supplies: { repair: 70, emp: 90, stasis: 60 },
};
