// Friendly hulls.

import type { CraftHull } from '../sim/rules';
import { SHIPS } from './ships';

/** By default a craft is unarmoured and does not move. */
export function craft(
  kind: CraftHull['kind'],
  stats: Pick<CraftHull, 'radius' | 'hull'> & Partial<CraftHull>,
): CraftHull {
  return { kind, mass: 1000, shield: 0, armour: 0, cruise: 0, acceleration: 0, turnRate: 0, turbo: 1, ...stats };
}

export const CRAFTS = {
  station: craft('station', { radius: 130, hull: 1 }),
  depot: craft('station', { radius: 80, hull: 1 }),
  rival: { ...SHIPS.scout, kind: 'rival' },
  outpost: craft('outpost', { radius: 46, hull: 900 }),
  platform: craft('platform', { radius: 32, hull: 500 }),
  transport: craft('transport', { radius: 30, mass: 8, hull: 260, cruise: 175, acceleration: 220, turnRate: 2.4 }),
  freighter: craft('civilian', { radius: 40, mass: 16, hull: 220, cruise: 145, acceleration: 120, turnRate: 1.3 }),
  convoy: craft('freighter', {
    radius: 46,
    mass: 30,
    hull: 300,
    armour: 3,
    cruise: 160,
    acceleration: 170,
    turnRate: 1.4,
  }),
  robot: craft('robot', { radius: 26, mass: 4, hull: 260, cruise: 130, acceleration: 320, turnRate: 3 }),
  relay: craft('outpost', { radius: 50, hull: 400 }),
  hulk: craft('transport', { radius: 38, mass: 14, hull: 420, cruise: 125, acceleration: 150, turnRate: 1.6 }),
  leviathan: craft('leviathan', {
    radius: 105,
    mass: 3000,
    hull: 1,
    cruise: 165,
    acceleration: 420,
    turnRate: 2.6,
    turbo: 4,
  }),
  civilian: craft('civilian', { radius: 17, mass: 1.4, hull: 70, cruise: 190, acceleration: 260, turnRate: 3.5 }),
  drone: craft('drone', { radius: 9, mass: 0.15, hull: 30, cruise: 310, acceleration: 900, turnRate: 10 }),
  /** It outruns any ship that it flies with, so that keeping its place is never a crash. */
  wingman: craft('wingman', { radius: 16, mass: 0.05, hull: 60, cruise: 1400, acceleration: 4200, turnRate: 9 }),
  decoy: craft('wingman', { radius: 20, mass: 3, hull: 90, cruise: 1400, acceleration: 600, turnRate: 2 }),
  sentry: craft('sentry', { radius: 14, mass: 0.3, hull: 70, cruise: 1400, acceleration: 900, turnRate: 9 }),
} satisfies Record<string, CraftHull>;
