// The ships that a run can start in. A ship is kept for the whole run, so each has a rule, and all are about as strong.

import { FLAGSHIPS } from '@/space/content/flagships';
import { GUN_TIERS, type GunName } from '@/space/content/guns';
import { SHIPS, type ShipName } from '@/space/content/ships';
import { TUNINGS, type FlightTuning } from '@/space/content/tunings';
import type { CardName } from './cards';
import type { Build } from './cards/card';
import type { Modifiers } from './modifiers';

export interface Starter extends Modifiers {
  guns: readonly [GunName, ...GunName[]];
  /** Cards that are held from the start. */
  cards?: readonly CardName[];
  /** Rerolls gained for each world freed. */
  rerollsPerWorld?: number;
  /** How many of the held cards the depot sells the next rank of. */
  ranksOnSale?: number;
  /** Multiplies the salvage of ore. */
  oreSalvage?: number;
  /** The most different cards that it can hold. An evolution takes no place of its own. */
  maxCards?: number;
  /** The rank that a new card comes at, if it is of `build` or none is named. */
  headStart?: { rank: number; build?: Build };
  /** Builds whose cards are never dealt. */
  barredBuilds?: readonly Build[];
  /** A build that has a card in every hand, while it has any left. */
  favouredBuild?: Build;
  extraEvolutions?: number;
}

export const STARTERS = {
  scout: { guns: ['cannon'], rerollsPerWorld: 1 },
  courier: { guns: ['scatter'], times: { barRate: 1.3 }, plus: { handSize: -1 } },
  prospector: { guns: ['arc'], ranksOnSale: 3, oreSalvage: 3, times: { barRate: 0.8 } },
  interceptor: { guns: ['ion'], maxCards: 12, headStart: { rank: 2 } },
  gunship: { guns: ['missile', 'cannon'], headStart: { rank: 2, build: 'guns' }, barredBuilds: ['fleet', 'pulse'] },
  cruiser: { guns: ['beam'], cards: ['wingmen'], favouredBuild: 'fleet', extraEvolutions: 1 },
} as const satisfies Record<ShipName, Starter>;

/** Each ship keeps its size and its handling, and so its feel. */
export const STARTER_TUNING: FlightTuning = {
  ...TUNINGS.original,
  scrapCharge: 0.003,
  // At its first hull a build killed the Quarryman in the two charges that meet a rock by chance.
  flagships: { ...FLAGSHIPS, quarryman: { ...FLAGSHIPS.quarryman, hull: 2380 } },
  // Two more tiers, for the salvage of the last worlds.
  gunTiers: [...GUN_TIERS, { damage: 3.1, price: 90 }, { damage: 3.8, price: 150 }],
  ships: {
    scout: { ...SHIPS.scout, hull: 130, shield: 60, mounts: 3, slots: 5 },
    courier: { ...SHIPS.courier, hull: 125, shield: 60, mounts: 3, slots: 4 },
    prospector: { ...SHIPS.prospector, hull: 170, shield: 55, armour: 1, mounts: 3, slots: 5 },
    interceptor: { ...SHIPS.interceptor, hull: 80, shield: 75, mounts: 3, slots: 4 },
    gunship: { ...SHIPS.gunship, hull: 140, shield: 40, armour: 0.5, mounts: 4, slots: 4 },
    cruiser: { ...SHIPS.cruiser, hull: 195, shield: 70, armour: 1, mounts: 2, slots: 6 },
  },
};
