import { craft } from '@/space/content/crafts';
import { RAIDERS } from '@/space/content/raiders';
import type { WorldFinds } from './ids';

export const RIME_FINDS: WorldFinds = {
  places: {
    derelict: { x: -2000, y: -480, radius: 450 },
    outlaw: { x: 2640, y: 3840, radius: 430 },
    // Edda's tracks wind between the rocks here, and touch none.
    pilot: { x: 325, y: -3550, radius: 500 },
    pocket: { x: -480, y: 4880, radius: 440 },
    // In the cavern.
    relic: { x: 320, y: -660, radius: 220 },
  },
  hulls: {
    raiders: {
      grandmother: {
        ...RAIDERS.shooter,
        radius: 32,
        mass: 4,
        hull: 760,
        salvage: 0,
        gun: { ...RAIDERS.shooter.gun, damage: 6, fan: 3, spread: 0.3, reloadSeconds: 1.7 },
      },
    },
    crafts: {
      seedArk: craft('fixture', { radius: 84, hull: 1 }),
      grandmotherSeated: craft('fixture', { radius: 36, hull: 1 }),
      clubhouse: craft('fixture', { radius: 54, hull: 1 }),
    },
  },
};
