import { craft } from '@/space/content/crafts';
import { RAIDERS } from '@/space/content/raiders';
import type { WorldFinds } from './ids';

const PACKET_METRES = 48;
const PUNT_METRES = 30;

export const UNDERTOW_FINDS: WorldFinds = {
  places: {
    // In the eye of a gyre.
    derelict: { x: 830, y: -1760, radius: 400 },
    outlaw: { x: -2640, y: 340, radius: 400 },
    // On a gyre's inner bank.
    pilot: { x: 2222, y: -452, radius: 380 },
    // In the middle of a current.
    pocket: { x: -2243, y: -2361, radius: 480 },
    // Over the Great Shell.
    relic: { x: 40, y: 690, radius: 220 },
  },
  hulls: {
    raiders: {
      motherGaff: {
        ...RAIDERS.shooter,
        radius: 26,
        hull: 480,
        salvage: 0,
        gun: { ...RAIDERS.shooter.gun, kind: 'bolt', damage: 7, speed: 380, reloadSeconds: 1.2, look: 'harpoon' },
      },
    },
    crafts: {
      mooredPacket: craft('fixture', { radius: PACKET_METRES, hull: 1 }),
      mailPacket: craft('civilian', {
        radius: PACKET_METRES,
        mass: 30,
        hull: 5000,
        cruise: 160,
        acceleration: 320,
        turnRate: 2.2,
      }),
      anglersHide: craft('fixture', { radius: 60, hull: 1 }),
      mooringPost: craft('fixture', { radius: 18, hull: 1 }),
      mooredPunt: craft('fixture', { radius: PUNT_METRES, hull: 1 }),
      driftingPunt: craft('civilian', { radius: PUNT_METRES, mass: 1.5, hull: 5000, cruise: 400 }),
      giantClam: craft('fixture', { radius: 50, hull: 1 }),
    },
  },
};
