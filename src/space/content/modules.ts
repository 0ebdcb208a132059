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
  group: 'guns' | 'missiles' | 'pulse' | 'defense' | 'flight' | 'utility';
  price: number;
  stat: keyof ShipStats;
  values: readonly [number, number, number];
}

const MODULE_TABLE = {
  autoloader: { group: 'guns', price: 260, stat: 'fireRate', values: [1.17, 1.35, 1.55] },
  gimbals: { group: 'guns', price: 200, stat: 'rearPower', values: [0.65, 0.82, 1] },
  barrels: { group: 'guns', price: 180, stat: 'gunRange', values: [1.15, 1.3, 1.45] },
  shredder: { group: 'guns', price: 160, stat: 'pierce', values: [1.5, 3, 6] },
  warheads: { group: 'missiles', price: 180, stat: 'blastReach', values: [1.3, 1.6, 1.9] },
  racks: { group: 'missiles', price: 340, stat: 'salvo', values: [1, 2, 3] },
  hunter: { group: 'missiles', price: 150, stat: 'seeking', values: [1.4, 1.8, 2.2] },
  guard: { group: 'missiles', price: 280, stat: 'guardSeconds', values: [3, 1.8, 1] },
  emitter: { group: 'pulse', price: 170, stat: 'pulseReach', values: [1.2, 1.4, 1.6] },
  trickle: { group: 'pulse', price: 220, stat: 'trickle', values: [0.02, 0.035, 0.055] },
  resonator: { group: 'pulse', price: 150, stat: 'chainDepth', values: [4, 6, 9] },
  siphon: { group: 'pulse', price: 190, stat: 'siphon', values: [10, 20, 35] },
  plating: { group: 'defense', price: 160, stat: 'armour', values: [2, 4, 6] },
  bank: { group: 'defense', price: 200, stat: 'shield', values: [30, 70, 120] },
  nanites: { group: 'defense', price: 300, stat: 'mending', values: [1.5, 3, 6] },
  prow: { group: 'defense', price: 140, stat: 'prow', values: [30, 70, 140] },
  evasive: { group: 'flight', price: 180, stat: 'evadeSeconds', values: [0.7, 0.95, 1.2] },
  drive: { group: 'flight', price: 220, stat: 'cruise', values: [1.1, 1.2, 1.3] },
  tank: { group: 'flight', price: 120, stat: 'turboSeconds', values: [8, 12, 18] },
  keel: { group: 'flight', price: 260, stat: 'anchor', values: [0.4, 0.6, 0.8] },
  lining: { group: 'utility', price: 240, stat: 'lining', values: [0.5, 0.7, 0.85] },
  magnet: { group: 'utility', price: 100, stat: 'magnetMetres', values: [230, 330, 460] },
  radar: { group: 'utility', price: 130, stat: 'radarMetres', values: [1300, 1600, 1900] },
  pods: { group: 'utility', price: 140, stat: 'hold', values: [12, 26, 45] },
} satisfies Record<string, Module>;

export type ModuleName = keyof typeof MODULE_TABLE;
export const MODULES: Readonly<Record<ModuleName, Module>> = MODULE_TABLE;
export const MODULE_NAMES = keysOf(MODULES);
