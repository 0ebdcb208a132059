import { craft } from '@/space/content/crafts';
import { RAIDERS } from '@/space/content/raiders';
import type { WorldFinds } from './ids';

export const STORMGLASS_FINDS: WorldFinds = {
  places: {
    derelict: { x: 860, y: 2660, radius: 400 },
    outlaw: { x: -2760, y: 1520, radius: 420 },
    pilot: { x: -2500, y: -3160, radius: 420 },
    // Beside a pair of pylons.
    pocket: { x: -320, y: -2380, radius: 400 },
    // Over the storm engine's hub.
    relic: { x: -470, y: 560, radius: 250 },
  },
  hulls: {
    raiders: { grannyKnot: { ...RAIDERS.shooter, radius: 28, hull: 330, cruise: 150, salvage: 0 } },
    crafts: {
      exchange: craft('fixture', { radius: 70, hull: 1 }),
      kiteWinch: craft('fixture', { radius: 28, hull: 1 }),
      stormKite: craft('fixture', { radius: 26, hull: 1 }),
      boltCellar: craft('fixture', { radius: 62, hull: 1 }),
      governorBase: craft('fixture', { radius: 34, hull: 1 }),
    },
  },
};
