// The flight's stats, by tuning. Stored games name their tuning through their ruleset, so a released row never changes,
// and neither does an entry of a table that it holds. To retune, add a row that spreads the last one:
//   const tougher = { ...original, raiders: { ...original.raiders, chaser: { ...RAIDERS.chaser, hull: 30 } } };

import type { CraftHull, FlightRules, RaiderHull } from '../sim/rules';
import { CRAFTS } from './crafts';
import { FLAGSHIPS } from './flagships';
import { GUN_TIERS, GUNS } from './guns';
import { BASE_SHIP_STATS, MODULES } from './modules';
import { ELITES, RAIDERS } from './raiders';
import { RIVAL_LEVELS, RIVALS, type RivalTuning } from './rivals';
import { SHIPS } from './ships';
import { SHOCKWAVES } from './shockwaves';

export interface FlightTuning
  extends RivalTuning, Pick<FlightRules, 'elites' | 'raiderSight' | 'strain' | 'scrapCharge'> {
  raiders: Readonly<Record<keyof typeof RAIDERS, RaiderHull>>;
  flagships: Readonly<Record<keyof typeof FLAGSHIPS, RaiderHull>>;
  crafts: Readonly<Record<keyof typeof CRAFTS, CraftHull>>;
  ships: typeof SHIPS;
  guns: typeof GUNS;
  gunTiers: readonly { damage: number; price: number }[];
  modules: typeof MODULES;
  /** A ship's stats before any module. */
  baseStats: typeof BASE_SHIP_STATS;
  shockwaves: typeof SHOCKWAVES;
}

const original: FlightTuning = {
  raiders: RAIDERS,
  flagships: FLAGSHIPS,
  elites: ELITES,
  crafts: CRAFTS,
  ships: SHIPS,
  guns: GUNS,
  gunTiers: GUN_TIERS,
  modules: MODULES,
  baseStats: BASE_SHIP_STATS,
  shockwaves: SHOCKWAVES,
  rivals: RIVALS,
  rivalLevels: RIVAL_LEVELS,
  raiderSight: 600,
  strain: { fromSeconds: 45, doublingSeconds: 14 },
};

export const TUNINGS = { original } satisfies Record<string, FlightTuning>;
