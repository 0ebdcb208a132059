import { craft } from '@/space/content/crafts';
import { RAIDERS } from '@/space/content/raiders';
import type { WorldFinds } from './ids';

export const DUSTFALL_FINDS: WorldFinds = {
  places: {
    // Beside a radiation cloud.
    derelict: { x: -2400, y: 2580, radius: 400 },
    outlaw: { x: -2490, y: -30, radius: 400 },
    pilot: { x: -450, y: -1350, radius: 400 },
    pocket: { x: 3150, y: 1740, radius: 400 },
    // Among the Buried Fleet.
    relic: { x: 240, y: 690, radius: 240 },
  },
  hulls: {
    raiders: {
      oldLug: {
        ...RAIDERS.shooter,
        radius: 30,
        mass: 4,
        hull: 420,
        cruise: 130,
        salvage: 0,
        gun: { ...RAIDERS.shooter.gun, kind: 'bolt', damage: 8, speed: 250, shotRadius: 8, look: 'auger' },
      },
    },
    crafts: {
      waterTanker: craft('fixture', { radius: 68, hull: 1 }),
      pileDriver: craft('fixture', { radius: 25, hull: 1 }),
      galleryBay: craft('fixture', { radius: 30, hull: 1 }),
      payVault: craft('fixture', { radius: 48, hull: 1 }),
      vaultPlug: craft('fixture', { radius: 31, hull: 1 }),
    },
  },
};
