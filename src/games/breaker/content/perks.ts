// The perks' numbers. The rules and the sentences on the cards both read them here.

import { keysOf } from '@/engine/sim/key-schema';

export const MAX_RANK = 3;

/** `amounts` is the one number that grows with a perk's rank. The others hold at every rank. */
export const PERKS = {
  /** Hits that a ball bores through after each catch. */
  drill: { amounts: [3, 5, 7] },
  /** Hits that a ball deals at once. */
  wrecker: { amounts: [2, 3, 4], speedGain: 0.1 },
  /** Bricks that a ball's hit sets alight. */
  ember: { amounts: [1, 2, 3], burnSeconds: 3 },
  /** Seconds between volleys. */
  cannons: { amounts: [2, 1.2, 0.8] },
  /** Bricks that the lightning leaps through. */
  lightning: { amounts: [3, 5, 8], everyHits: 3 },
  /** Bricks that topple. */
  domino: { amounts: [2, 3, 5] },
  /** Balls that are kept in play. */
  juggler: { amounts: [2, 3, 4], everySeconds: 6 },
  /** Rockets for a lost ball. */
  phoenix: { amounts: [3, 5, 7] },
  /** Broken bricks for each new ball. */
  hatchery: { amounts: [14, 9, 6] },
  /** The most that a combo multiplies by. */
  streak: { amounts: [12, 18, 24] },
  /** Seconds until it is ready again. */
  boomerang: { amounts: [10, 6, 4], drill: 5 },
  /** Bounces off a wall for each meteor. */
  meteor: { amounts: [10, 7, 5] },
  /** Bricks that the lance breaks. */
  bullseye: { amounts: [3, 5, 8], reach: 26 },
  /** Catches for each ball that the second platform launches. */
  mirror: { amounts: [8, 5, 3] },
  /** Saves in a level. */
  net: { amounts: [1, 2, 3], mendSeconds: 40 },
  /** How much slower a falling ball is, in percent. */
  stasis: { amounts: [25, 40, 50] },
  /** Seconds until another brick becomes explosive. */
  powder: { amounts: [7, 4, 2.5] },
  /** Shards from a plated brick. */
  shrapnel: { amounts: [2, 3, 4], fromExplosive: 8 },
  /** How many more bonuses fall, in percent. */
  magnet: { amounts: [50, 100, 150] },
  /** Points for a coin. */
  midas: { amounts: [150, 300, 450], coinsPerLife: 60, bonusShare: 0.5 },
} as const satisfies Record<string, { amounts: readonly [number, number, number]; [constant: string]: unknown }>;

export type PerkId = keyof typeof PERKS;
export const PERK_IDS = keysOf(PERKS);

/** Two perks that are held together do something that neither does alone. Each perk is in one pair. */
export const PAIRS = {
  tunneller: ['drill', 'wrecker'],
  incendiary: ['ember', 'cannons'],
  thunderclap: ['lightning', 'domino'],
  fireworks: ['juggler', 'phoenix'],
  dynasty: ['hatchery', 'streak'],
  slingshot: ['boomerang', 'meteor'],
  crossfire: ['bullseye', 'mirror'],
  cocoon: ['net', 'stasis'],
  grenade: ['powder', 'shrapnel'],
  goldRush: ['magnet', 'midas'],
} as const satisfies Record<string, readonly [PerkId, PerkId]>;

export type PairId = keyof typeof PAIRS;

/** A run opens with one of these, which have no price and show what they do at once. */
// oxfmt-ignore
export const OPENING_PERKS: readonly PerkId[] = ['drill', 'ember', 'cannons', 'lightning', 'domino', 'juggler', 'hatchery', 'meteor', 'bullseye', 'powder'];

/** Zero for a perk that is not held. */
export function amountAt(perk: PerkId, rank: number): number {
  return PERKS[perk].amounts[rank - 1] ?? 0;
}

export function pairOf(perk: PerkId): { pair: PairId; partner: PerkId } {
  for (const pair of keysOf(PAIRS)) {
    const [one, other] = PAIRS[pair];
    if (perk === one || perk === other) return { pair, partner: perk === one ? other : one };
  }
  throw new Error(`"${perk}" is in no pair.`);
}
