// A Sortie's steps, head start and stops.

import type { Modifiers } from './modifiers';

/** The armoury lies before the first world. Each branch of the route has one of the others. */
export const BRANCH_STOPS = ['ambush', 'shrine', 'trader', 'dare'] as const;
export const STOP_NAMES = ['armoury', ...BRANCH_STOPS] as const;
export type StopName = (typeof STOP_NAMES)[number];

/** A shrine's bargains. Each is a boon and a burden, for the rest of the run. */
export const VOWS = {
  blood: { times: { damage: 1.4, cardDamage: 1.4, hull: 0.65 } },
  stone: { times: { hull: 1.7, speed: 0.85 } },
  hunger: { times: { barRate: 1.5, harm: 1.25 } },
  silence: { times: { cardRate: 1.6, fireRate: 0.7 } },
  glass: { times: { fireRate: 1.6, shield: 0.4 } },
  thunder: { times: { pulseDamage: 2.5, pulseReach: 1.3, range: 0.75 } },
} as const satisfies Record<string, Modifiers>;

/** What makes one world harder. */
export const DARES = {
  honourGuard: { plus: { elites: 5 } },
  swarmSeason: { times: { crowd: 2 } },
  liveRounds: { times: { harm: 1.7 } },
} as const satisfies Record<string, Modifiers>;

export type VowName = keyof typeof VOWS;
export type DareName = keyof typeof DARES;

export interface SortiePlan {
  /** The difficulty step that each world is fought at. */
  steps: readonly number[];
  /** These are at work for the whole run. */
  modifiers: Modifiers;
  /** The guns' first tier, and the rank of the armoury's cards. */
  headStart: { gunTier: number; rank: number };
  /** `elites` has a count for each prize on offer, the best first. */
  ambush: { squads: number; elites: readonly number[]; modifiers: Modifiers };
  trader: { card: { price: number; ranks: number }; rerolls: { price: number; count: number } };
}

export const SORTIE_PLAN: SortiePlan = {
  steps: [1, 3, 5],
  // More salvage makes up for the depots that a Sortie never comes to. Its worlds are rich, so the bar is slowed to match.
  modifiers: { times: { salvage: 1.3, barRate: 0.62 } },
  headStart: { gunTier: 2, rank: 2 },
  ambush: { squads: 3, elites: [7, 5, 4], modifiers: { times: { crowd: 1.6 } } },
  trader: { card: { price: 450, ranks: 2 }, rerolls: { price: 150, count: 3 } },
};
