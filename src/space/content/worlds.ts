import { rowAt } from '@/engine/sim/one-based-lookup';
import type { Gun } from '../sim/rules';
import type { RockScatter, Terrain } from '../sim/terrain';
import type { FLAGSHIPS } from './flagships';

/** How a world changes flying. */
export interface WorldLaw {
  /** Multipliers of every hull's acceleration and turn rate, and the share of acceleration that slows a glide. */
  handling?: { thrust: number; turn: number; glide?: number };
  /** Raiders' fire wears rocks away. */
  wear?: boolean;
  gyres?: number;
  fences?: number;
  flares?: boolean;
  greatHole?: boolean;
}

export type WorldKey =
  | 'anchorage'
  | 'undertow'
  | 'dustfall'
  | 'stormglass'
  | 'obsidian'
  | 'rime'
  | 'cinder'
  | 'eclipse';

export interface World {
  /** The key of its text, its palette and its station's drawings. */
  key: WorldKey;
  flagship: keyof typeof FLAGSHIPS;
  law: WorldLaw;
  radius: number;
  terrain: Terrain;
  /** How many black holes and clouds of radiation it has. */
  holes: number;
  clouds: number;
  /** What its raiders' plain bolts become. `power` multiplies their damage. */
  gun: { power: number } & Partial<Gun>;
}

const ORE = { kind: 'ore', perSquareKm: 3.6, minRadius: 28, maxRadius: 50 } as const;
const ICE = { kind: 'ice', perSquareKm: 7, minRadius: 28, maxRadius: 48 } as const;
const debris = (perSquareKm: number): RockScatter => ({ kind: 'debris', perSquareKm, minRadius: 14, maxRadius: 24 });
const ASTEROID = { kind: 'asteroid', minRadius: 38, maxRadius: 74 } as const;
const asteroids = (perSquareKm: number, hardness?: number): RockScatter => ({ ...ASTEROID, perSquareKm, hardness });

/** The worlds, in order of threat. */
export const WORLDS: readonly World[] = [
  {
    key: 'anchorage',
    flagship: 'tollkeeper',
    law: {},
    radius: 3000,
    terrain: { seed: 1207, debrisSeed: 88, rocks: [asteroids(3.4), ORE, debris(4)] },
    holes: 1,
    clouds: 1,
    gun: { power: 1 },
  },
  {
    key: 'undertow',
    flagship: 'breakwater',
    law: { gyres: 6 },
    radius: 3500,
    terrain: { seed: 2311, debrisSeed: 17, rocks: [asteroids(3), ORE, debris(5)] },
    holes: 0,
    clouds: 0,
    gun: { power: 1, kind: 'surge' },
  },
  {
    key: 'dustfall',
    flagship: 'quarryman',
    law: { wear: true },
    radius: 4000,
    terrain: { seed: 3469, debrisSeed: 301, rocks: [asteroids(9, 1.6), ORE, debris(5)] },
    holes: 1,
    clouds: 2,
    gun: { power: 0.8, kind: 'scatter', fan: 4, spread: 0.2 },
  },
  {
    key: 'stormglass',
    flagship: 'galvanist',
    law: { fences: 34 },
    radius: 4500,
    terrain: { seed: 4801, debrisSeed: 56, rocks: [asteroids(2.6), ORE, debris(3)] },
    holes: 1,
    clouds: 2,
    gun: { power: 0.8, kind: 'ion' },
  },
  {
    key: 'obsidian',
    flagship: 'portcullis',
    law: { wear: true, handling: { thrust: 0.62, turn: 0.55 } },
    radius: 4500,
    terrain: { seed: 5527, debrisSeed: 940, rocks: [asteroids(15, 4), ORE, debris(2)] },
    holes: 2,
    clouds: 2,
    gun: { power: 1, kind: 'rail', speed: 380, pierce: 99 },
  },
  {
    key: 'rime',
    flagship: 'orrery',
    law: { handling: { thrust: 0.5, turn: 1, glide: 0.12 } },
    radius: 5500,
    terrain: { seed: 6113, debrisSeed: 72, rocks: [asteroids(2), ICE, ORE, debris(1.5)] },
    holes: 2,
    clouds: 2,
    gun: { power: 0.9, kind: 'frost' },
  },
  {
    key: 'cinder',
    flagship: 'salamander',
    law: { flares: true },
    radius: 6000,
    terrain: { seed: 7949, debrisSeed: 415, rocks: [asteroids(8), ORE, debris(1.5)] },
    holes: 1,
    clouds: 12,
    gun: { power: 1.1, kind: 'flak', blast: 55 },
  },
  {
    key: 'eclipse',
    flagship: 'eventide',
    law: { greatHole: true },
    radius: 7000,
    terrain: { seed: 8861, debrisSeed: 263, rocks: [asteroids(3), ORE, debris(2.5)] },
    holes: 16,
    clouds: 4,
    gun: { power: 0.9, kind: 'seeker', homing: 0.6 },
  },
];

export const WORLD_NUMBERS: readonly number[] = WORLDS.map((_, index) => index + 1);

/** Worlds count from 1. */
export function worldAt(world: number): World {
  return rowAt(WORLDS, world, 'world');
}
