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
  name: string;
  text: string;
  sort: 'boon' | 'trade-off' | 'gamble';
  /** Cards of one build feed each other. */
  build: 'guns' | 'pulse' | 'speed' | 'armour' | 'fortune';
  times?: Partial<Record<CardFactor, number>>;
  plus?: Partial<Record<CardBonus, number>>;
}

const CARD_TABLE = {
  ricochet: {
    build: 'guns',
    sort: 'boon',
    name: 'Ricochet',
    text: 'Shots bounce on to a second raider, unless they explode.',
    plus: { hops: 1 },
  },
  bloodhound: {
    build: 'guns',
    sort: 'boon',
    name: 'Bloodhound',
    text: 'Shots curve after their target, and reach 15% farther.',
    plus: { homing: 4 },
    times: { range: 1.15 },
  },
  tailGunner: {
    build: 'guns',
    sort: 'boon',
    name: 'Tail Gunner',
    text: 'A stern gun fires at whatever is behind you.',
  },
  shrapnel: { build: 'guns', sort: 'boon', name: 'Shrapnel', text: 'Every kill throws six splinters.' },
  deadeye: { build: 'guns', sort: 'boon', name: 'Deadeye', text: 'Below half speed, guns hit 45% harder.' },
  hairTrigger: {
    build: 'guns',
    sort: 'boon',
    name: 'Hair Trigger',
    text: 'Guns fire 20% faster.',
    times: { fireRate: 1.2 },
  },
  heavyRounds: {
    build: 'guns',
    sort: 'trade-off',
    name: 'Heavy Rounds',
    text: 'Guns hit 40% harder, with 15% less range.',
    times: { damage: 1.4, range: 0.85 },
  },
  glassCannon: {
    build: 'guns',
    sort: 'trade-off',
    name: 'Glass Cannon',
    text: 'Guns hit 50% harder. You lose 30% of your hull.',
    times: { damage: 1.5, hull: 0.7 },
  },

  implosion: {
    build: 'pulse',
    sort: 'boon',
    name: 'Implosion',
    text: 'The pulse pulls raiders together, and hits 40% harder.',
    times: { pulsePush: -0.8, pulseDamage: 1.4 },
  },
  echo: {
    build: 'pulse',
    sort: 'boon',
    name: 'Echo',
    text: 'The pulse goes off again a second later, at half strength.',
  },
  coldSnap: {
    build: 'pulse',
    sort: 'boon',
    name: 'Cold Snap',
    text: 'Raiders that survive the pulse are slowed for 4 s.',
  },
  backlash: {
    build: 'pulse',
    sort: 'boon',
    name: 'Backlash',
    text: 'Your shield fires a pulse as it breaks, at most every 10 s.',
  },
  graze: { build: 'pulse', sort: 'boon', name: 'Graze', text: 'Each near miss charges the pulse by 8%.' },
  volley: { build: 'pulse', sort: 'boon', name: 'Volley', text: 'The pulse launches five missiles.' },
  wideband: {
    build: 'pulse',
    sort: 'boon',
    name: 'Wideband',
    text: 'The pulse reaches 40% farther.',
    times: { pulseReach: 1.4 },
  },
  shortCircuit: {
    build: 'pulse',
    sort: 'trade-off',
    name: 'Short Circuit',
    text: 'The pulse hits twice as hard, but takes half your shield.',
    times: { pulseDamage: 2 },
  },

  afterburner: {
    build: 'speed',
    sort: 'boon',
    name: 'Afterburner',
    text: 'The turbo leaves a trail that burns raiders.',
  },
  batteringRam: {
    build: 'speed',
    sort: 'boon',
    name: 'Battering Ram',
    text: 'Crashes never hurt you. Ram with the turbo on to deal damage.',
    plus: { crashProof: 1 },
  },
  retroBlast: {
    build: 'speed',
    sort: 'boon',
    name: 'Retro Blast',
    text: 'Brake or turn back at speed to blast what lies ahead.',
  },
  slipstream: {
    build: 'speed',
    sort: 'boon',
    name: 'Slipstream',
    text: 'At cruising speed or more, guns hit 35% harder.',
  },
  scavenger: {
    build: 'speed',
    sort: 'boon',
    name: 'Scavenger',
    text: 'A kill refills the turbo by a third, and draws its loot to you.',
  },
  caltrops: { build: 'speed', sort: 'boon', name: 'Caltrops', text: 'With raiders near, you drop a mine every 3 s.' },
  featherweight: {
    build: 'speed',
    sort: 'trade-off',
    name: 'Featherweight',
    text: '20% faster and nimbler, with 20% less hull.',
    times: { speed: 1.2, hull: 0.8 },
  },
  redline: {
    build: 'speed',
    sort: 'trade-off',
    name: 'Redline',
    text: 'Guns fire 35% faster. You lose 40% of your shield.',
    times: { fireRate: 1.35, shield: 0.6 },
  },

  leech: { build: 'armour', sort: 'boon', name: 'Leech', text: 'Each kill mends 1% of your hull.' },
  spite: { build: 'armour', sort: 'boon', name: 'Spite', text: 'When you are hit, ten bolts fly out all round.' },
  secondWind: {
    build: 'armour',
    sort: 'boon',
    name: 'Second Wind',
    text: 'Once a world, when nearly dead, mend 40% and fire an EMP.',
  },
  mirror: { build: 'armour', sort: 'boon', name: 'Mirror', text: 'Every 3 s, a shot about to hit you is sent back.' },
  halo: {
    build: 'armour',
    sort: 'boon',
    name: 'Halo',
    text: 'Every 2 s, a ring of fire scorches raiders that crowd you.',
  },
  bulkheads: { build: 'armour', sort: 'boon', name: 'Bulkheads', text: '35% more hull.', times: { hull: 1.35 } },
  capacitors: { build: 'armour', sort: 'boon', name: 'Capacitors', text: '45% more shield.', times: { shield: 1.45 } },
  ironclad: {
    build: 'armour',
    sort: 'trade-off',
    name: 'Ironclad',
    text: 'Armour takes 5 off each hit to the hull, but you fly 10% slower.',
    plus: { armour: 5 },
    times: { speed: 0.9 },
  },

  scrapShield: { build: 'fortune', sort: 'boon', name: 'Scrap Shield', text: 'Each piece of salvage gives 2 shield.' },
  powderKeg: {
    build: 'fortune',
    sort: 'boon',
    name: 'Powder Keg',
    text: 'Each kill sets off a second, wider blast that spares you.',
  },
  quartermaster: {
    build: 'fortune',
    sort: 'boon',
    name: 'Quartermaster',
    text: 'An EMP comes with every flagship, and the depot is 15% cheaper.',
    times: { prices: 0.85 },
  },
  hotStreak: {
    build: 'fortune',
    sort: 'gamble',
    name: 'Hot Streak',
    text: 'Guns gain 10% for each step of your combo, but start 10% down.',
  },
  mostWanted: {
    build: 'fortune',
    sort: 'gamble',
    name: 'Most Wanted',
    text: 'Two more elites a wave, and raiders drop 30% more salvage.',
    plus: { elites: 2 },
    times: { salvage: 1.3 },
  },
  bloodMoney: {
    build: 'fortune',
    sort: 'gamble',
    name: 'Blood Money',
    text: 'Take 25% more damage, for 50% more score and raider salvage.',
    times: { harm: 1.25, score: 1.5, salvage: 1.5 },
  },
  loadedDice: {
    build: 'fortune',
    sort: 'gamble',
    name: 'Loaded Dice',
    text: 'Each wave, your guns roll from 80% to 170% damage.',
  },
  coinToss: {
    build: 'fortune',
    sort: 'gamble',
    name: 'Coin Toss',
    text: 'Heads: two random cards. Tails: lose half your salvage.',
  },
} satisfies Record<string, Card>;

export type CardName = keyof typeof CARD_TABLE;
export const CARDS: Readonly<Record<CardName, Card>> = CARD_TABLE;

export function isCard(name: string): name is CardName {
  return Object.hasOwn(CARDS, name);
}

export const CARD_NAMES: readonly CardName[] = keysOf(CARDS);
