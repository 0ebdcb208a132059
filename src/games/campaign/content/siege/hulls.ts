// The siege craft, one for each world but Rime, whose ice does their work; and the lamps that they come for.

import { CRAFTS } from '@/space/content/crafts';
import type { RaiderHull } from '@/space/sim/rules';
import type { Hulls } from '../hulls';
import { LAMP_RADIUS } from '../lamps/lamps';
import { CURFEW } from './curfew';

function engine(radius: number, hull: number, cruise: number, rest: Partial<RaiderHull> = {}): RaiderHull {
  const handling = { mass: 40, cruise, acceleration: 260, turnRate: 1.6, turbo: 1 };
  const worth = { salvage: 24, charge: 0.35, points: 500, drops: ['repair', 'emp', 'stasis'] } as const;
  return { habit: 'hound', radius, hull, shield: 0, armour: 0, ...handling, ...worth, ...rest };
}

/** A raider steers round all that it cannot ram. */
const rams = { ram: { damage: 6, fatal: false } };

export const ENGINE_HULLS = {
  siegeRam: engine(46, 230, 40, { ...rams, frontShield: 1.2, turnRate: 0.8 }),
  fireship: engine(34, 130, 110, rams),
  mole: engine(34, 200, 170, { turnRate: 3 }),
  leech: engine(28, 150, 190, { turnRate: 4 }),
  longGun: engine(44, 220, 0, { mass: 900, turnRate: 0 }),
  parasol: engine(40, 260, 110),
  drayman: engine(38, 250, 34, rams),
} satisfies Record<string, RaiderHull>;
export type EngineModel = keyof typeof ENGINE_HULLS;

export const SIEGE_HULLS: Hulls = {
  raiders: { ...ENGINE_HULLS, curfew: CURFEW },
  crafts: {
    besiegedLamp: { ...CRAFTS.relay, radius: LAMP_RADIUS },
    /** A lamp of the lost chain, out in the dark. */
    strayLamp: { ...CRAFTS.relay, radius: 62 },
  },
};
