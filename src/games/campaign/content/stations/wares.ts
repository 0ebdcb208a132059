// The ware that each station alone sells. One takes no slot, and moves with the pilot from ship to ship.

import { rowAt } from '@/engine/sim/one-based-lookup';

/** In the order of their worlds. */
export const LOCAL_WARES = ['lifebuoy', 'wake', 'grit', 'rod', 'mirror', 'skates', 'jar', 'seed'] as const;
export type LocalWare = (typeof LOCAL_WARES)[number];

export const localWareOf = (world: number): LocalWare => rowAt(LOCAL_WARES, world, 'world');
export const worldSelling = (ware: LocalWare): number => LOCAL_WARES.indexOf(ware) + 1;

/** The price of each level in Anchorage. It grows with a world's pay. */
export const WARE_PRICES = [300, 900, 2400] as const;

/** The one figure of each ware that its level sets. */
export const WARE_VALUES: Readonly<Record<LocalWare, readonly [number, number, number]>> = {
  /** Seconds in which nothing can hurt the ship. */
  lifebuoy: [3, 4.5, 6],
  /** Seconds that an eddy lasts. */
  wake: [1, 1.7, 2.4],
  /** Clouds round the ship. */
  grit: [2, 3, 5],
  /** Raiders struck. */
  rod: [1, 2, 4],
  /** Seconds between shots thrown back. */
  mirror: [1, 0.6, 0.3],
  /** Shards in a spray. */
  skates: [5, 8, 12],
  /** Seconds that a raider burns. */
  jar: [3, 5, 8],
  /** Kills to a well. */
  seed: [6, 4, 3],
};
