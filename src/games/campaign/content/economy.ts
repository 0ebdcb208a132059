// What the pilot can build and buy, and at what price. A table of levels has a row for each, from level 1.

import { CRAFTS } from '@/space/content/crafts';
import { atLevel, isGun, type Fitting } from '@/space/content/outfit';
import type { FlightTuning } from '@/space/content/tunings';
import type { Gun } from '@/space/sim/rules';
import type { Supply } from '@/space/sim/state';

export const BUILDING_KINDS = ['outpost', 'platform'] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];

/** In each world. */
export const MAX_BUILDINGS: Readonly<Record<BuildingKind, number>> = { outpost: 3, platform: 6 };

export const OUTPOST_LEVELS = [
  { price: 420, hull: CRAFTS.outpost.hull, secondsEach: 6, storage: 40 },
  { price: 800, hull: 1600, secondsEach: 3, storage: 90 },
  { price: 2400, hull: 2800, secondsEach: 2, storage: 200 },
] as const;

const TURRET: Gun = { damage: 9, speed: 820, range: 380, shotRadius: 4, reloadSeconds: 0.25, fan: 1, spread: 0 };
const MISSILES: Gun = { ...TURRET, kind: 'missile', damage: 70, speed: 440, blast: 100, homing: 4 };

export const PLATFORM_LEVELS = [
  { price: 240, hull: CRAFTS.platform.hull, gun: TURRET },
  { price: 560, hull: 1000, gun: { ...TURRET, damage: 15, range: 440, reloadSeconds: 0.2 } },
  { price: 1700, hull: 1800, gun: { ...MISSILES, range: 520, reloadSeconds: 0.6 } },
] as const;

export const BUILDING_LEVELS = { outpost: OUTPOST_LEVELS, platform: PLATFORM_LEVELS };

export function buildingLevel(kind: BuildingKind, level = 1): { price: number; hull: number } {
  return atLevel<{ price: number; hull: number }>(BUILDING_LEVELS[kind], level);
}

/** `till` is how much salvage waits at the station before the line stops. */
export const TRANSPORT_LINE_LEVELS = [
  { price: 360, load: 20, till: 800 },
  { price: 700, load: 50, till: 2400 },
  { price: 2000, load: 120, till: 7000 },
] as const;

/** The price of each drone, the first included. */
export const DRONE_PRICES = [60, 60, 90, 180, 340, 600] as const;

export const DRILL_LEVELS = [
  { price: 0, load: 1, hull: 30 },
  { price: 420, load: 2, hull: 60 },
  { price: 1400, load: 3, hull: 100 },
  { price: 3600, load: 5, hull: 160 },
] as const;

/** What each level of a module costs, as a multiple of its first. */
const MODULE_LEVEL_PRICE_FACTORS = [1, 4, 12] as const;
export const SUPPLY_PRICES: Readonly<Record<Supply, number>> = { repair: 40, emp: 70, stasis: 60 };
export const MAX_SUPPLIES = 5;

/** The price of each of a gun's tiers, or of a module's levels. */
export function fittingPrices(fitting: Fitting, { guns, gunTiers, modules }: FlightTuning): number[] {
  const { price } = isGun(fitting) ? guns[fitting] : modules[fitting];
  const factors = isGun(fitting) ? gunTiers.map((tier) => tier.price) : MODULE_LEVEL_PRICE_FACTORS;
  return factors.map((factor) => Math.round((price * factor) / 10) * 10);
}
