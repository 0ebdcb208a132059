// The raiders of a crowd. Any hit kills one, and so does its own sting.

import type { RaiderHull } from '../sim/rules';

function swarmer(radius: number, cruise: number, turbo: number, sting: number): RaiderHull {
  return {
    habit: 'swarm',
    swarm: true,
    radius,
    mass: 0.06,
    hull: 1,
    shield: 0,
    armour: 0,
    cruise,
    acceleration: 760,
    turnRate: 8,
    turbo,
    ram: { damage: sting, fatal: true },
    salvage: 1,
    charge: 0.001,
    points: 10,
  };
}

export const SWARMER_MODELS = ['gnat', 'picket', 'burr', 'eel', 'spore', 'dart'] as const;
export type SwarmerModel = (typeof SWARMER_MODELS)[number];

export const SWARMERS: Readonly<Record<SwarmerModel, RaiderHull>> = {
  gnat: swarmer(10, 215, 1.6, 3),
  picket: swarmer(13, 220, 1.3, 5),
  burr: swarmer(11, 230, 1.4, 4),
  eel: swarmer(11, 250, 1.3, 4),
  spore: swarmer(11, 220, 1.3, 3),
  dart: swarmer(9, 240, 1.9, 5),
};
