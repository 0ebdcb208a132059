// The depot's prices, which are the arcade's own.

import type { Supply } from '@/space/sim/state';
import type { ModuleName } from '@/space/content/modules';
import type { ShipName } from '@/space/content/ships';

/** Of raising a gun to each tier. A new gun comes at the tier of the best one aboard, for a share of that tier's price. */
export const TIER_PRICES = [150, 240, 480, 850, 1300] as const;
export const NEW_GUN = { price: 150, share: 0.8 };
/** Times a module's own price, for each level. */
export const MODULE_PRICE_FACTORS = [0.9, 1.8, 3] as const;
export const SHIP_PRICES: Readonly<Record<ShipName, number>> = {
  scout: 0,
  courier: 560,
  prospector: 600,
  interceptor: 680,
  gunship: 1500,
  cruiser: 2800,
};
export const DEPOT_SUPPLY_PRICES: Readonly<Record<Supply, number>> = { repair: 70, emp: 90, stasis: 60 };
export const MAX_PER_SUPPLY = 4;
/** There is no cargo, no fog and little radiation in a run. */
export const UNSOLD_MODULES: readonly ModuleName[] = ['pods', 'radar', 'lining'];
export const MISSILE_MODULES: readonly ModuleName[] = ['warheads', 'racks', 'hunter'];
