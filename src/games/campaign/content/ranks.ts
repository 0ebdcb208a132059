// Merit earns ranks, and ranks license ships and guns.

import type { GunName } from '@/space/content/guns';
import type { ShipName } from '@/space/content/ships';

export const MERIT_REWARDS = { chapter: 4, contract: 2, goal: 2 };

export interface Rank {
  id: 'deckhand' | 'pilot' | 'ranger' | 'captain' | 'commodore' | 'lamplighter';
  merit: number;
  /** The best tier of gun that the rank may buy. */
  tier: number;
  /** The ships and guns that it licenses, beyond those of the ranks below. */
  licences: readonly (ShipName | GunName)[];
}

export const RANKS: readonly [Rank, ...Rank[]] = [
  { id: 'deckhand', merit: 0, tier: 2, licences: ['scout', 'cannon', 'scatter', 'ion', 'mine'] },
  { id: 'pilot', merit: 10, tier: 2, licences: ['courier', 'prospector', 'missile', 'arc'] },
  { id: 'ranger', merit: 28, tier: 3, licences: ['interceptor', 'beam', 'rail'] },
  { id: 'captain', merit: 50, tier: 4, licences: ['gunship'] },
  { id: 'commodore', merit: 84, tier: 4, licences: ['cruiser'] },
  { id: 'lamplighter', merit: 120, tier: 5, licences: [] },
];

export function rankAt(merit: number): Rank {
  return RANKS.findLast((rank) => rank.merit <= merit) ?? RANKS[0];
}

/** The lowest rank that may buy a ship, or a gun at some tier. */
export function rankRequiredFor(item: ShipName | GunName, tier = 1): Rank {
  const first = RANKS.findIndex(({ licences }) => licences.includes(item));
  return RANKS.find((rank, index) => index >= first && rank.tier >= tier) ?? RANKS[0];
}
