// Works out a ship's stats, hull and guns from what is fitted to it.

import * as v from 'valibot';
import { listOf } from '@/engine/save/limits';
import { rowAt } from '@/engine/sim/one-based-lookup';
import type { Gun } from '../sim/rules';
import { GUN_NAMES, GUNS, OUTLAW_GUN_NAMES, type GunName } from './guns';
import { MODULE_NAMES, type ShipStats, type ModuleName } from './modules';
import { SHIP_NAMES, type PlayerHull } from './ships';
import type { FlightTuning } from './tunings';

/** A gun or a module. */
export type Fitting = GunName | ModuleName;

export const SHOP_FITTING_NAMES: readonly Fitting[] = [...GUN_NAMES, ...MODULE_NAMES];
export const FITTING_NAMES: readonly Fitting[] = [...SHOP_FITTING_NAMES, ...OUTLAW_GUN_NAMES];

export const FittingSchema = v.picklist(FITTING_NAMES);

export const ShopFittingSchema = v.picklist(SHOP_FITTING_NAMES);

/** An outfit that was bought, as an arcade run's is. */
export const OutfitSchema = v.object({
  ship: v.picklist(SHIP_NAMES),
  /** The tier or level of each thing owned. */
  owned: v.record(ShopFittingSchema, v.pipe(v.number(), v.integer(), v.minValue(1))),
  fitted: listOf(ShopFittingSchema, 100),
});

export type Outfit = v.InferOutput<typeof OutfitSchema>;

/** Each extra missile of a salvo adds this share of one's damage. */
const SALVO_GAIN = 0.5;
const SALVO_SPREAD = 0.5;

/** The row of a table for a level, which counts from 1. */
export function atLevel<Row>(table: readonly Row[], level: number): Row {
  return rowAt(table, level, 'level');
}

export function isGun(fitting: Fitting): fitting is GunName {
  return fitting in GUNS;
}

export function shipStatsOf({ owned, fitted }: Outfit, { baseStats, modules }: FlightTuning): ShipStats {
  const stats = { ...baseStats };
  for (const fitting of fitted) {
    if (!isGun(fitting)) stats[modules[fitting].stat] = atLevel(modules[fitting].values, owned[fitting] ?? 1);
  }
  return stats;
}

export function gunWithStats(name: GunName, tier: number, stats: ShipStats, tuning: FlightTuning): Gun {
  const base = tuning.guns[name].gun;
  const gun = {
    ...base,
    damage: base.damage * atLevel(tuning.gunTiers, tier).damage,
    reloadSeconds: base.reloadSeconds / stats.fireRate,
    range: base.range * stats.gunRange,
    pierce: (base.pierce ?? 0) + stats.pierce,
    blast: (base.blast ?? 0) * stats.blastReach,
  };
  if (name !== 'missile') return gun;
  const fan = 1 + stats.salvo;
  const damage = (gun.damage * (1 + stats.salvo * SALVO_GAIN)) / fan;
  const seeking = { homing: (base.homing ?? 0) * stats.seeking, range: gun.range * Math.sqrt(stats.seeking) };
  return { ...gun, ...seeking, damage, fan, spread: SALVO_SPREAD / Math.max(1, stats.salvo) };
}

export function fittedGuns(outfit: Outfit, tuning: FlightTuning): Gun[] {
  const stats = shipStatsOf(outfit, tuning);
  return outfit.fitted.filter(isGun).map((name) => gunWithStats(name, outfit.owned[name] ?? 1, stats, tuning));
}

export function fittedHull(outfit: Outfit, tuning: FlightTuning): PlayerHull {
  const hull = tuning.ships[outfit.ship];
  const { armour, shield, cruise, hold } = shipStatsOf(outfit, tuning);
  return {
    ...hull,
    armour: hull.armour + armour,
    shield: hull.shield + shield,
    cruise: hull.cruise * cruise,
    hold: hull.hold + hold,
  };
}

/** The fittings of the same sort (guns or modules) that are aboard, and how many of that sort the ship takes. */
export function slotsFor(outfit: Outfit, fitting: Fitting, tuning: FlightTuning): { taken: Fitting[]; size: number } {
  const { ship, fitted } = outfit;
  const size = isGun(fitting) ? tuning.ships[ship].mounts : tuning.ships[ship].slots;
  return { taken: fitted.filter((other) => isGun(other) === isGun(fitting)), size };
}

export function bestGunTier({ owned, fitted }: Outfit): number {
  return Math.max(0, ...fitted.filter(isGun).map((gun) => owned[gun] ?? 1));
}

/** A cache key, equal for any two outfits that fly alike. */
export function outfitKey({ ship, owned, fitted }: Outfit): string {
  return `${ship} ${fitted.map((fitting) => `${fitting}${owned[fitting]}`).join()}`;
}
