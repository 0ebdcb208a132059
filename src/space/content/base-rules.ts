import type { Hazards } from '../sim/hazards';
import type { FlightRules } from '../sim/rules';
import { DAMAGE_TABLE } from './damage-table';
import { TUNINGS, type FlightTuning } from './tunings';

export const NO_HAZARDS: Hazards = {
  cliffs: [],
  holes: [],
  gyres: [],
  fences: [],
  clouds: [],
  flareStart: null,
  flareSeconds: 48,
  shelter: null,
};

/** The rules for a ship with one cannon in empty space. A game spreads them, and overrides what it needs. */
export function baseRulesOf(tuning: FlightTuning): FlightRules {
  const { ships, crafts, elites, raiderSight, strain } = tuning;
  return {
    gear: { ...tuning.baseStats, guns: [tuning.guns.cannon.gun] },
    ships,
    crafts,
    noGo: [],
    scrapCharge: tuning.scrapCharge,
    raiders: { ...tuning.raiders, ...tuning.flagships },
    damage: DAMAGE_TABLE,
    waves: tuning.shockwaves,
    deathBlast: null,
    raiderSight,
    hazards: NO_HAZARDS,
    gravity: false,
    harm: 1,
    peril: 1,
    elites,
    strain,
    fury: null,
    coreLocked: false,
  };
}

/** For a flight that has no ruleset because it is never stored, such as the benchmark's. */
export const BASE_RULES = baseRulesOf(TUNINGS.original);
