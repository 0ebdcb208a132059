import { craft } from '@/space/content/crafts';
import { RAIDERS } from '@/space/content/raiders';
import type { WorldFinds } from './ids';

export const CINDER_FINDS: WorldFinds = {
  places: {
    derelict: { x: -2900, y: 1020, radius: 430 },
    outlaw: { x: 540, y: 3140, radius: 540 },
    pilot: { x: 4580, y: -60, radius: 430 },
    pocket: { x: 2820, y: -3140, radius: 440 },
    // Over the sun forge.
    relic: { x: -660, y: 840, radius: 240 },
  },
  hulls: {
    raiders: {
      // Her script holds her to a share of the player's speed, and her fireproofs keep out nearly all but her own bombs.
      salPetre: {
        ...RAIDERS.chaser,
        radius: 28,
        mass: 3,
        hull: 1200,
        guard: 0.96,
        cruise: 420,
        acceleration: 520,
        ram: undefined,
        salvage: 0,
      },
    },
    crafts: {
      foundryShip: craft('fixture', { radius: 78, hull: 1 }),
      pykeStranded: craft('fixture', { radius: 22, hull: 1 }),
      waxVault: craft('fixture', { radius: 60, hull: 1 }),
    },
  },
};
