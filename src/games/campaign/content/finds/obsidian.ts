import { craft } from '@/space/content/crafts';
import { RAIDERS } from '@/space/content/raiders';
import type { WorldFinds } from './ids';

export const OBSIDIAN_FINDS: WorldFinds = {
  // Clearings are rare here, and each of these is in one.
  places: {
    derelict: { x: -3010, y: 2750, radius: 400 },
    outlaw: { x: -1780, y: -1090, radius: 420 },
    pilot: { x: 1160, y: 3830, radius: 420 },
    // Where three straight lanes through the rocks meet.
    pocket: { x: 1520, y: 280, radius: 340 },
    // Over the wall's keep.
    relic: { x: -40, y: 650, radius: 230 },
  },
  hulls: {
    raiders: {
      handsomeJasper: {
        ...RAIDERS.digger,
        radius: 30,
        hull: 950,
        guard: 0,
        salvage: 0,
        gun: { ...RAIDERS.digger.gun, damage: 6, reloadSeconds: 2.4 },
      },
    },
    crafts: {
      prisonHulk: craft('fixture', { radius: 60, hull: 1 }),
      handMirror: craft('fixture', { radius: 22, hull: 1 }),
      corvinInHiding: craft('fixture', { radius: 18, hull: 1 }),
      countingHouse: craft('fixture', { radius: 62, hull: 1 }),
    },
  },
};
