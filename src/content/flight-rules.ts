import { DAMAGE_TABLE } from './damage-table';
import type { FlightRules } from '../flight/rules';
import { FLAGSHIPS } from './flagships';
import { WAVES } from './gadgets';
import { RAIDERS } from './raiders';
import { SHIPS } from './ships';

/** What every mode starts from. A mode's own figures go in its own copy, so none reaches another. */
export const BASE_RULES: FlightRules = {
  ships: SHIPS,
  raiders: { ...RAIDERS, ...FLAGSHIPS },
  damage: DAMAGE_TABLE,
  waves: WAVES,
  deathBlast: null,
  raiderSight: 600,
};
