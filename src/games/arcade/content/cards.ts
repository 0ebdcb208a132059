// The arcade's cards and their stats. Any other effect of a card is in sim/card-effects.

import { keysOf } from '@/engine/sim/key-schema';

/** Stats that cards multiply. */
export type CardFactor =
  | 'damage'
  | 'fireRate'
  | 'range'
  | 'hull'
  | 'shield'
  | 'speed'
  | 'pulseDamage'
  | 'pulseReach'
  | 'pulsePush'
  | 'harm'
  | 'score'
  | 'salvage'
  | 'prices';
/** Stats that cards add to. */
export type CardBonus = 'hops' | 'homing' | 'armour' | 'elites' | 'crashProof';

export interface Card {
  sort: 'boon' | 'trade-off' | 'gamble';
  /** Cards of one build feed each other. */
  build: 'guns' | 'pulse' | 'speed' | 'armour' | 'fortune';
  times?: Partial<Record<CardFactor, number>>;
  plus?: Partial<Record<CardBonus, number>>;
}

const CARD_TABLE = {
  ricochet: { build: 'guns', sort: 'boon', plus: { hops: 1 } },
  bloodhound: { build: 'guns', sort: 'boon', plus: { homing: 4 }, times: { range: 1.15 } },
  tailGunner: { build: 'guns', sort: 'boon' },
  shrapnel: { build: 'guns', sort: 'boon' },
  deadeye: { build: 'guns', sort: 'boon' },
  hairTrigger: { build: 'guns', sort: 'boon', times: { fireRate: 1.2 } },
  heavyRounds: { build: 'guns', sort: 'trade-off', times: { damage: 1.4, range: 0.85 } },
  glassCannon: { build: 'guns', sort: 'trade-off', times: { damage: 1.5, hull: 0.7 } },

  implosion: { build: 'pulse', sort: 'boon', times: { pulsePush: -0.8, pulseDamage: 1.4 } },
  echo: { build: 'pulse', sort: 'boon' },
  coldSnap: { build: 'pulse', sort: 'boon' },
  backlash: { build: 'pulse', sort: 'boon' },
  graze: { build: 'pulse', sort: 'boon' },
  volley: { build: 'pulse', sort: 'boon' },
  wideband: { build: 'pulse', sort: 'boon', times: { pulseReach: 1.4 } },
  shortCircuit: { build: 'pulse', sort: 'trade-off', times: { pulseDamage: 2 } },

  afterburner: { build: 'speed', sort: 'boon' },
  batteringRam: { build: 'speed', sort: 'boon', plus: { crashProof: 1 } },
  retroBlast: { build: 'speed', sort: 'boon' },
  slipstream: { build: 'speed', sort: 'boon' },
  scavenger: { build: 'speed', sort: 'boon' },
  caltrops: { build: 'speed', sort: 'boon' },
  featherweight: { build: 'speed', sort: 'trade-off', times: { speed: 1.2, hull: 0.8 } },
  redline: { build: 'speed', sort: 'trade-off', times: { fireRate: 1.35, shield: 0.6 } },

  leech: { build: 'armour', sort: 'boon' },
  spite: { build: 'armour', sort: 'boon' },
  secondWind: { build: 'armour', sort: 'boon' },
  mirror: { build: 'armour', sort: 'boon' },
  halo: { build: 'armour', sort: 'boon' },
  bulkheads: { build: 'armour', sort: 'boon', times: { hull: 1.35 } },
  capacitors: { build: 'armour', sort: 'boon', times: { shield: 1.45 } },
  ironclad: { build: 'armour', sort: 'trade-off', plus: { armour: 5 }, times: { speed: 0.9 } },

  scrapShield: { build: 'fortune', sort: 'boon' },
  powderKeg: { build: 'fortune', sort: 'boon' },
  quartermaster: { build: 'fortune', sort: 'boon', times: { prices: 0.85 } },
  hotStreak: { build: 'fortune', sort: 'gamble' },
  mostWanted: { build: 'fortune', sort: 'gamble', plus: { elites: 2 }, times: { salvage: 1.3 } },
  bloodMoney: { build: 'fortune', sort: 'gamble', times: { harm: 1.25, score: 1.5, salvage: 1.5 } },
  loadedDice: { build: 'fortune', sort: 'gamble' },
  coinToss: { build: 'fortune', sort: 'gamble' },
} satisfies Record<string, Card>;

export type CardName = keyof typeof CARD_TABLE;
export const CARDS: Readonly<Record<CardName, Card>> = CARD_TABLE;

export function isCard(name: string): name is CardName {
  return Object.hasOwn(CARDS, name);
}

export const CARD_NAMES: readonly CardName[] = keysOf(CARDS);
