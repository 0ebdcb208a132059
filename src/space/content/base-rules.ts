import type { Hazards } from '../sim/hazards';
import type { FlightRules } from '../sim/rules';
import { CRAFTS } from './crafts';
import { DAMAGE_TABLE } from './damage-table';
import { FLAGSHIPS } from './flagships';
import { SHOCKWAVES } from './shockwaves';
import { GUNS } from './guns';
import { BASE_GEAR } from './modules';
import { ELITES, RAIDERS } from './raiders';
import { SHIPS } from './ships';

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

/** What every mode starts from. A mode's own figures go in its own copy, so none reaches another. */
export const BASE_RULES: FlightRules = {
  gear: { ...BASE_GEAR, guns: [GUNS.cannon.gun] },
  ships: SHIPS,
  crafts: CRAFTS,
  noGo: [],
  raiders: { ...RAIDERS, ...FLAGSHIPS },
  damage: DAMAGE_TABLE,
  waves: SHOCKWAVES,
  deathBlast: null,
  raiderSight: 600,
  hazards: NO_HAZARDS,
  gravity: false,
  harm: 1,
  peril: 1,
  elites: ELITES,
  strain: { fromSeconds: 45, doublingSeconds: 14 },
  fury: null,
};
