// What a ship and the things fitted to it come to.

import type { Gun } from '../sim/rules';
import { GUN_NAMES, GUNS, GUN_TIERS, type GunName } from './guns';
import { MODULE_NAMES, MODULES, BASE_SHIP_STATS, type ShipStats, type ModuleName } from './modules';
import { SHIPS, type PlayerHull, type ShipName } from './ships';

/** A gun or a module. */
export type Fitting = GunName | ModuleName;

export const FITTING_NAMES: readonly Fitting[] = [...GUN_NAMES, ...MODULE_NAMES];

export interface Outfit {
  ship: ShipName;
  /** The tier or level of each thing owned. */
  owned: Partial<Record<Fitting, number>>;
  fitted: Fitting[];
}

/** Each extra missile of a salvo adds this share of one's damage. */
const SALVO_GAIN = 0.5;
const SALVO_SPREAD = 0.5;

/** The row of a table for a level, which counts from 1. */
export function atLevel<Row>(table: readonly Row[], level: number): Row {
  const row = table[level - 1];
  if (row === undefined) throw new Error(`There is no level ${level}.`);
  return row;
}

export function isGun(fitting: Fitting): fitting is GunName {
  return fitting in GUNS;
}

export function fittingName(fitting: Fitting): string {
  return isGun(fitting) ? GUNS[fitting].name : MODULES[fitting].name;
}

export function shipStatsOf({ owned, fitted }: Outfit): ShipStats {
  const figures = { ...BASE_SHIP_STATS };
  for (const fitting of fitted) {
    if (!isGun(fitting)) figures[MODULES[fitting].stat] = atLevel(MODULES[fitting].values, owned[fitting] ?? 1);
  }
  return figures;
}

export function gunWithStats(name: GunName, tier: number, figures: ShipStats): Gun {
  const stock = GUNS[name].gun;
  const gun = {
    ...stock,
    damage: stock.damage * atLevel(GUN_TIERS, tier).damage,
    reloadSeconds: stock.reloadSeconds / figures.fireRate,
    range: stock.range * figures.gunRange,
    pierce: (stock.pierce ?? 0) + figures.pierce,
    blast: (stock.blast ?? 0) * figures.blastReach,
  };
  if (name !== 'missile') return gun;
  const fan = 1 + figures.salvo;
  const damage = (gun.damage * (1 + figures.salvo * SALVO_GAIN)) / fan;
  const seeking = { homing: (stock.homing ?? 0) * figures.seeking, range: gun.range * Math.sqrt(figures.seeking) };
  return { ...gun, ...seeking, damage, fan, spread: SALVO_SPREAD / Math.max(1, figures.salvo) };
}

export function fittedGuns(outfit: Outfit): Gun[] {
  const figures = shipStatsOf(outfit);
  return outfit.fitted.filter(isGun).map((name) => gunWithStats(name, outfit.owned[name] ?? 1, figures));
}

export function fittedHull(outfit: Outfit): PlayerHull {
  const hull = SHIPS[outfit.ship];
  const { armour, shield, cruise, hold } = shipStatsOf(outfit);
  return {
    ...hull,
    armour: hull.armour + armour,
    shield: hull.shield + shield,
    cruise: hull.cruise * cruise,
    hold: hull.hold + hold,
  };
}

/** What is fitted of the same sort, guns or modules, and how many of that sort the ship takes. */
export function slotsFor({ ship, fitted }: Outfit, fitting: Fitting): { taken: Fitting[]; size: number } {
  const size = isGun(fitting) ? SHIPS[ship].mounts : SHIPS[ship].slots;
  return { taken: fitted.filter((other) => isGun(other) === isGun(fitting)), size };
}

export function bestGunTier({ owned, fitted }: Outfit): number {
  return Math.max(0, ...fitted.filter(isGun).map((gun) => owned[gun] ?? 1));
}

/** The same for any two outfits that fly alike. */
export function outfitKey({ ship, owned, fitted }: Outfit): string {
  return `${ship} ${fitted.map((fitting) => `${fitting}${owned[fitting]}`).join()}`;
}
