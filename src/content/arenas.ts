// The arcade's waves in each world.

import type { Terrain } from '../flight/terrain';
import type { FLAGSHIPS } from './flagships';
import type { Squad } from './raiders';
import { worldAt } from './worlds';

export interface Arena {
  terrain: Terrain;
  /** Wave 1, in order of arrival. */
  assault: readonly Squad[];
  /** They take turns to defend the goals of wave 2. */
  guards: readonly Squad[];
  flagship: keyof typeof FLAGSHIPS;
}

const anchorage: Arena = {
  terrain: worldAt(1).terrain,
  assault: [
    { formation: 'pack', raiders: ['chaser', 'chaser', 'chaser'] },
    { formation: 'pincer', raiders: ['shooter', 'chaser', 'chaser', 'chaser'] },
    { formation: 'pack', raiders: ['shooter', 'shooter', 'splitter'] },
    { formation: 'ring', raiders: ['chaser', 'chaser', 'chaser', 'chaser', 'chaser', 'chaser'] },
    { formation: 'pack', raiders: ['shooter', 'tank', 'shooter'] },
    { formation: 'pincer', raiders: ['splitter', 'splitter', 'chaser', 'chaser', 'shooter', 'chaser'] },
  ],
  guards: [
    { formation: 'pack', raiders: ['shooter', 'tank', 'chaser', 'chaser'] },
    { formation: 'pincer', raiders: ['splitter', 'splitter', 'shooter', 'shooter'] },
    { formation: 'ring', raiders: ['tank', 'chaser', 'shooter', 'chaser', 'splitter', 'chaser'] },
  ],
  flagship: 'tollkeeper',
};

export const ARENAS: readonly Arena[] = [anchorage];

export function arenaAt(world: number): Arena {
  const arena = ARENAS[world - 1];
  if (!arena) throw new Error(`The arcade has no world ${world}: it has ${ARENAS.length}.`);
  return arena;
}
