import type { Terrain } from '../flight/terrain';
import type { FLAGSHIPS } from './flagships';
import { LOOKS, type Look } from './looks';
import type { RAIDERS } from './raiders';

export interface Squad {
  raiders: readonly (keyof typeof RAIDERS)[];
  /** From one side, from two, or from all round. */
  formation: 'pack' | 'pincer' | 'ring';
}

export interface World {
  name: string;
  law: string;
  terrain: Terrain;
  look: Look;
  /** Wave 1, in order of arrival. */
  assault: readonly Squad[];
  /** They take turns to defend the goals of wave 2. */
  guards: readonly Squad[];
  flagship: keyof typeof FLAGSHIPS;
}

const anchorage: World = {
  name: 'Anchorage',
  law: 'Calm skies',
  terrain: {
    seed: 1207,
    debrisSeed: 88,
    rocks: [
      { kind: 'asteroid', perSquareKm: 3.4, least: 38, most: 74 },
      { kind: 'ore', perSquareKm: 3.6, least: 28, most: 50 },
      { kind: 'debris', perSquareKm: 4, least: 14, most: 24 },
    ],
  },
  look: LOOKS.anchorage,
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

/** In order of threat. */
export const WORLDS: readonly World[] = [anchorage];

/** Worlds count from 1. */
export function worldAt(threat: number): World {
  const world = WORLDS[threat - 1];
  if (!world) throw new Error(`There is no world ${threat}: they run from 1 to ${WORLDS.length}.`);
  return world;
}
