import type { Terrain } from '../flight/terrain';
import type { FLAGSHIPS } from './flagships';
import type { RAIDERS } from './raiders';

/** Red, green and blue, each from 0 to 1. */
export type Colour = readonly [number, number, number];

export interface Look {
  /** Empty space, and the two clouds of its nebula. */
  sky: readonly [Colour, Colour, Colour];
  planet: { sea: Colour; land: Colour; air: Colour };
  rock: Colour;
  /** The raiders' paint. */
  livery: Colour;
}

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
  look: {
    sky: [
      [0.012, 0.018, 0.05],
      [0.27, 0.08, 0.42],
      [0.02, 0.24, 0.38],
    ],
    planet: { sea: [0.03, 0.15, 0.4], land: [0.1, 0.33, 0.36], air: [0.25, 0.58, 1] },
    rock: [0.58, 0.5, 0.47],
    livery: [0.93, 0.22, 0.15],
  },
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
