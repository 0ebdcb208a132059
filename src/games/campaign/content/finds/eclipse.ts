import { craft } from '@/space/content/crafts';
import { RAIDERS } from '@/space/content/raiders';
import type { WorldFinds } from './ids';

export const ECLIPSE_FINDS: WorldFinds = {
  places: {
    // On the great hole's rim.
    derelict: { x: -310, y: 1700, radius: 560 },
    outlaw: { x: -3390, y: -1900, radius: 460 },
    // Round a small hole.
    pilot: { x: 2975, y: -2943, radius: 700 },
    // Halfway between two holes.
    pocket: { x: 1742, y: 4018, radius: 420 },
    // On the ring.
    relic: { x: 470, y: -1470, radius: 400 },
    secret: { x: -3870, y: 930, radius: 480 },
  },
  hulls: {
    raiders: { nobody: { ...RAIDERS.lancer, radius: 26, hull: 430, shield: 0, cruise: 230, salvage: 0 } },
    crafts: {
      longMinute: craft('fixture', { radius: 80, hull: 1 }),
      wrenInOrbit: craft('civilian', {
        radius: 18,
        mass: 0.05,
        hull: 5000,
        cruise: 1400,
        acceleration: 4200,
        turnRate: 9,
      }),
      crumbsEgg: craft('fixture', { radius: 58, hull: 1 }),
    },
  },
};
