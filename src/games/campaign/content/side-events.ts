// The things that happen on the way.

import { craft, CRAFTS } from '@/space/content/crafts';
import type { Hulls } from './hulls';

export const SIDE_EVENT_IDS = [
  'distressCall',
  'ambush',
  'comet',
  'pedlar',
  'guildPatrol',
  'cargoSpill',
  'runaway',
  'migration',
  'meteorShower',
  'toll',
  'wager',
  'hitchHiker',
] as const;
export type SideEventId = (typeof SIDE_EVENT_IDS)[number];

const parked = (radius: number): Hulls['crafts'][string] => craft('fixture', { radius, hull: 1 });
/** Scripts fly these at a share of their cruising speed, so that no bump is a crash. */
const NIMBLE = { hull: 600, cruise: 420, acceleration: 900, turnRate: 6 };

export const SIDE_EVENT_HULLS: Hulls = {
  raiders: {},
  crafts: {
    strickenShip: parked(52),
    falseRock: parked(36),
    pedlarCart: parked(44),
    tollBooth: parked(34),
    tollGuard: parked(24),
    cardboardGuard: parked(24),
    waitingBus: parked(40),
    queuedShuttle: { ...CRAFTS.civilian, radius: 20, hull: 300 },
    cometHead: craft('civilian', { radius: 62, mass: 400, hull: 5000, cruise: 200, acceleration: 260, turnRate: 1 }),
    guildCutter: craft('civilian', { radius: 25, mass: 3, hull: 240, cruise: 150, acceleration: 300, turnRate: 4 }),
    scavenger: craft('civilian', { ...NIMBLE, radius: 23, mass: 2 }),
    runawayTug: craft('civilian', { ...NIMBLE, radius: 27, mass: 6 }),
    bumperShip: craft('civilian', { ...NIMBLE, radius: 30, mass: 4, acceleration: 1600, turnRate: 9 }),
  },
};
