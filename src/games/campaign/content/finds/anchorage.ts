import { craft } from '@/space/content/crafts';
import { RAIDERS } from '@/space/content/raiders';
import type { WorldFinds } from './ids';

export const ANCHORAGE_FINDS: WorldFinds = {
  places: {
    // Within sight of the first chapter's jobs.
    derelict: { x: 300, y: -1185, radius: 450 },
    outlaw: { x: -2438, y: 1228, radius: 430 },
    pilot: { x: -1229, y: -2380, radius: 430 },
    pocket: { x: 2440, y: 1130, radius: 460 },
    // In the shipyard.
    relic: { x: 640, y: -280, radius: 250 },
  },
  hulls: {
    raiders: {
      twoCoatTam: {
        ...RAIDERS.shooter,
        radius: 27,
        hull: 170,
        salvage: 0,
        gun: { ...RAIDERS.shooter.gun, damage: 6, reloadSeconds: 1.1, look: 'ricochet' },
      },
    },
    crafts: {
      pieBarge: craft('fixture', { radius: 74, hull: 1 }),
      capstan: craft('fixture', { radius: 44, hull: 1 }),
      glasshouse: craft('fixture', { radius: 66, hull: 1 }),
      stuckTug: craft('fixture', { radius: 22, hull: 1 }),
    },
  },
};
