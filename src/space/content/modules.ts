// Ship modules. Each sets one stat of the ship to one of three values, by its level.

import { keysOf } from '@/engine/sim/key-schema';

/** The stats of a ship with no modules. The first thirteen are its `Gear`. Of the rest, those at 1 multiply and those at 0 add. */
export const BASE_SHIP_STATS = {
  rearPower: 0.45,
  magnetMetres: 130,
  turboSeconds: 5,
  chainDepth: 3,
  pulsePush: 1,
  trickle: 0,
  siphon: 0,
  mending: 0,
  prow: 0,
  guardSeconds: 0,
  evadeSeconds: 0,
  anchor: 0,
  lining: 0,
  fireRate: 1,
  gunRange: 1,
  pierce: 0,
  blastReach: 1,
  salvo: 0,
  seeking: 1,
  pulseReach: 1,
  armour: 0,
  shield: 0,
  cruise: 1,
  radarMetres: 1000,
  hold: 0,
};

export type ShipStats = typeof BASE_SHIP_STATS;

export interface Module {
  name: string;
  group: 'guns' | 'missiles' | 'pulse' | 'defense' | 'flight' | 'utility';
  text: string;
  price: number;
  stat: keyof ShipStats;
  values: readonly [number, number, number];
  /** The stat's label and unit in the shop. A share is written as a percentage. */
  shown: readonly [string, '%' | '%/s' | ' m' | ' s' | '/s' | ''];
}

/** Each level's multiplier of the price of level 1. */
export const MODULE_LEVEL_PRICE_FACTORS = [1, 4, 12] as const;

const MODULE_TABLE = {
  autoloader: {
    name: 'Autoloader',
    group: 'guns',
    text: 'Every gun fires faster.',
    price: 260,
    stat: 'fireRate',
    values: [1.17, 1.35, 1.55],
    shown: ['Fire rate', '%'],
  },
  gimbals: {
    name: 'Gimbals',
    group: 'guns',
    text: 'Guns keep their power to the sides and astern.',
    price: 200,
    stat: 'rearPower',
    values: [0.65, 0.82, 1],
    shown: ['Power astern', '%'],
  },
  barrels: {
    name: 'Long Barrels',
    group: 'guns',
    text: 'Every gun reaches farther.',
    price: 180,
    stat: 'gunRange',
    values: [1.15, 1.3, 1.45],
    shown: ['Range', '%'],
  },
  shredder: {
    name: 'Shredder',
    group: 'guns',
    text: 'Shots ignore some armour.',
    price: 160,
    stat: 'pierce',
    values: [1.5, 3, 6],
    shown: ['Armour ignored', ''],
  },
  warheads: {
    name: 'Warheads',
    group: 'missiles',
    text: 'The blasts of missiles and mines spread wider.',
    price: 180,
    stat: 'blastReach',
    values: [1.3, 1.6, 1.9],
    shown: ['Blast', '%'],
  },
  racks: {
    name: 'Salvo Racks',
    group: 'missiles',
    text: 'Each launch carries more missiles, each a little lighter.',
    price: 340,
    stat: 'salvo',
    values: [1, 2, 3],
    shown: ['Extra missiles', ''],
  },
  hunter: {
    name: 'Hunter Heads',
    group: 'missiles',
    text: 'Missiles turn tighter and fly farther.',
    price: 150,
    stat: 'seeking',
    values: [1.4, 1.8, 2.2],
    shown: ['Seeking', '%'],
  },
  guard: {
    name: 'Point Defense',
    group: 'missiles',
    text: 'Shoots down a missile, or else a bolt, as it nears.',
    price: 280,
    stat: 'guardSeconds',
    values: [3, 1.8, 1],
    shown: ['One every', ' s'],
  },
  emitter: {
    name: 'Wide Emitter',
    group: 'pulse',
    text: 'The pulse reaches farther.',
    price: 170,
    stat: 'pulseReach',
    values: [1.2, 1.4, 1.6],
    shown: ['Reach', '%'],
  },
  trickle: {
    name: 'Dynamo',
    group: 'pulse',
    text: 'The pulse charges by itself.',
    price: 220,
    stat: 'trickle',
    values: [0.02, 0.035, 0.055],
    shown: ['Charge', '%/s'],
  },
  resonator: {
    name: 'Resonator',
    group: 'pulse',
    text: 'The pulse chains through more kills.',
    price: 150,
    stat: 'chainDepth',
    values: [4, 6, 9],
    shown: ['Chain depth', ''],
  },
  siphon: {
    name: 'Siphon Coil',
    group: 'pulse',
    text: 'Each raider that the pulse strikes feeds your shield.',
    price: 190,
    stat: 'siphon',
    values: [10, 20, 35],
    shown: ['Shield each', ''],
  },
  plating: {
    name: 'Hull Plating',
    group: 'defense',
    text: 'Armour takes something off every hit to the hull.',
    price: 160,
    stat: 'armour',
    values: [2, 4, 6],
    shown: ['Extra armour', ''],
  },
  bank: {
    name: 'Shield Bank',
    group: 'defense',
    text: 'A larger shield.',
    price: 200,
    stat: 'shield',
    values: [30, 70, 120],
    shown: ['Extra shield', ''],
  },
  nanites: {
    name: 'Nanites',
    group: 'defense',
    text: 'The hull mends while you are left alone.',
    price: 300,
    stat: 'mending',
    values: [1.5, 3, 6],
    shown: ['Mending', '/s'],
  },
  prow: {
    name: 'Spiked Hull',
    group: 'defense',
    text: 'A raider that rams you is hurt for it.',
    price: 140,
    stat: 'prow',
    values: [30, 70, 140],
    shown: ['Damage', ''],
  },
  evasive: {
    name: 'Evasive Thrusters',
    group: 'flight',
    text: 'Steers you round everything solid, even at turbo.',
    price: 180,
    stat: 'evadeSeconds',
    values: [0.7, 0.95, 1.2],
    shown: ['Looks ahead', ' s'],
  },
  drive: {
    name: 'Ion Drive',
    group: 'flight',
    text: 'A faster cruise, and so a faster turbo.',
    price: 220,
    stat: 'cruise',
    values: [1.1, 1.2, 1.3],
    shown: ['Speed', '%'],
  },
  tank: {
    name: 'Turbo Tank',
    group: 'flight',
    text: 'The turbo burns for longer.',
    price: 120,
    stat: 'turboSeconds',
    values: [8, 12, 18],
    shown: ['Turbo', ' s'],
  },
  keel: {
    name: 'Keel Anchor',
    group: 'flight',
    text: 'Resists currents and the pull of black holes.',
    price: 260,
    stat: 'anchor',
    values: [0.4, 0.6, 0.8],
    shown: ['Resisted', '%'],
  },
  lining: {
    name: 'Radiation Lining',
    group: 'utility',
    text: 'The dose builds more slowly.',
    price: 240,
    stat: 'lining',
    values: [0.5, 0.7, 0.85],
    shown: ['Kept out', '%'],
  },
  magnet: {
    name: 'Magnet',
    group: 'utility',
    text: 'Draws salvage from farther off.',
    price: 100,
    stat: 'magnetMetres',
    values: [230, 330, 460],
    shown: ['Reach', ' m'],
  },
  radar: {
    name: 'Radar',
    group: 'utility',
    text: 'Widens the minimap, and lifts more fog as you fly.',
    price: 130,
    stat: 'radarMetres',
    values: [1300, 1600, 1900],
    shown: ['Range', ' m'],
  },
  pods: {
    name: 'Cargo Pods',
    group: 'utility',
    text: 'A larger hold.',
    price: 140,
    stat: 'hold',
    values: [12, 26, 45],
    shown: ['Extra hold', ''],
  },
} satisfies Record<string, Module>;

export type ModuleName = keyof typeof MODULE_TABLE;
export const MODULES: Readonly<Record<ModuleName, Module>> = MODULE_TABLE;
export const MODULE_NAMES = keysOf(MODULES);
