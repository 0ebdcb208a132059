import { rowAt } from '@/engine/sim/numbered-rows';
import type { Gun } from '../sim/rules';
import type { Terrain } from '../sim/terrain';
import type { FLAGSHIPS } from './flagships';
import type { Good } from '@/games/campaign/content/goods';
import type { ModuleName } from './modules';
import { PATROLS } from '@/games/campaign/content/patrols';
import type { Squad } from './raiders';
import { WORLD_PALETTES, type WorldPalette } from '../view/world-palettes';

/** What a gate asks of a ship before it first lets it through. All of it must be fitted. */
export interface GateRequirements {
  gunTier?: number;
  guns?: number;
  module?: ModuleName;
}

/** How a world changes flying. */
export interface WorldLaw {
  name: string;
  advice: string;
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
  name: string;
  station: string;
  flagship: keyof typeof FLAGSHIPS;
  law: WorldLaw;
  radius: number;
  terrain: Terrain;
  look: WorldPalette;
  /** How many black holes and clouds of radiation it has. */
  holes: number;
  clouds: number;
  /** What its raiders' plain bolts become. `power` multiplies their damage. */
  gun: { name: string; power: number } & Partial<Gun>;
  patrols: readonly Squad[];
  /** The goods that it sells. The first is its ore. */
  makes: readonly [Good, Good];
  wants: readonly Good[];
  /** The worlds that its gates lead to. */
  gates: readonly number[];
  needs: GateRequirements;
  /** Its place on the galaxy page, from 0 to 100, with y up. Gates lie toward the worlds that they lead to. */
  place: { x: number; y: number };
}

const ORE = { kind: 'ore', perSquareKm: 3.6, minRadius: 28, maxRadius: 50 } as const;
const debris = (perSquareKm: number): Terrain['rocks'][number] => ({
  kind: 'debris',
  perSquareKm,
  minRadius: 14,
  maxRadius: 24,
});
const asteroids = (perSquareKm: number, hardness?: number): Terrain['rocks'][number] => ({
  kind: 'asteroid',
  perSquareKm,
  minRadius: 38,
  maxRadius: 74,
  hardness,
});

const WORLD_ROWS: readonly Omit<World, 'look' | 'patrols'>[] = [
  {
    key: 'anchorage',
    name: 'Anchorage',
    station: 'Harbour Wheel',
    flagship: 'tollkeeper',
    law: { name: 'Calm skies', advice: 'Nothing here but raiders.' },
    radius: 3000,
    terrain: { seed: 1207, debrisSeed: 88, rocks: [asteroids(3.4), ORE, debris(4)] },
    holes: 1,
    clouds: 1,
    gun: { name: 'Bolts', power: 1 },
    makes: ['ferrite', 'rations'],
    wants: ['tidesalt', 'ochre', 'circuits'],
    gates: [2, 3],
    needs: {},
    place: { x: 50, y: 6 },
  },
  {
    key: 'undertow',
    name: 'Undertow',
    station: 'Millrace',
    flagship: 'breakwater',
    law: { name: 'Currents', advice: 'Currents carry ships, shots and loot. Ride them.', gyres: 6 },
    radius: 3500,
    terrain: { seed: 2311, debrisSeed: 17, rocks: [asteroids(3), ORE, debris(5)] },
    holes: 0,
    clouds: 0,
    gun: { name: 'Surge bolts, which shove', power: 1, kind: 'surge' },
    makes: ['tidesalt', 'medicine'],
    wants: ['ferrite', 'rations', 'voltglass', 'parts'],
    gates: [1, 4],
    needs: { gunTier: 2 },
    place: { x: 20, y: 27 },
  },
  {
    key: 'dustfall',
    name: 'Dustfall',
    station: 'The Grindstone',
    flagship: 'quarryman',
    law: { name: 'Cover wears away', advice: 'Their fire eats the rock that you hide behind.', wear: true },
    radius: 4000,
    terrain: { seed: 3469, debrisSeed: 301, rocks: [asteroids(9, 1.6), ORE, debris(5)] },
    holes: 1,
    clouds: 2,
    gun: { name: 'Grit, in cones', power: 0.8, kind: 'scatter', fan: 4, spread: 0.2 },
    makes: ['ochre', 'parts'],
    wants: ['tidesalt', 'rations', 'medicine', 'frostgem'],
    gates: [1, 5],
    needs: { module: 'plating' },
    place: { x: 80, y: 27 },
  },
  {
    key: 'stormglass',
    name: 'Stormglass',
    station: 'Rod and Spire',
    flagship: 'galvanist',
    law: { name: 'Arcing pylons', advice: 'Pylons flicker, then arc. Lead raiders across.', fences: 34 },
    radius: 4500,
    terrain: { seed: 4801, debrisSeed: 56, rocks: [asteroids(2.6), ORE, debris(3)] },
    holes: 1,
    clouds: 2,
    gun: { name: 'Ion bolts, which drain shields', power: 0.8, kind: 'ion' },
    makes: ['voltglass', 'circuits'],
    wants: ['ferrite', 'jet', 'parts', 'umbrite'],
    gates: [2, 5, 6],
    needs: { gunTier: 2, module: 'bank' },
    place: { x: 24, y: 51 },
  },
  {
    key: 'obsidian',
    name: 'Obsidian',
    station: 'Blackkeep',
    flagship: 'portcullis',
    law: {
      name: 'Heavy going',
      advice: 'Ships answer slowly, and rail fire breaks cover.',
      wear: true,
      handling: { thrust: 0.62, turn: 0.55 },
    },
    radius: 4500,
    terrain: { seed: 5527, debrisSeed: 940, rocks: [asteroids(15, 4), ORE, debris(2)] },
    holes: 2,
    clouds: 2,
    gun: { name: 'Rails, which ignore armour', power: 1, kind: 'rail', speed: 380, pierce: 99 },
    makes: ['jet', 'parts'],
    wants: ['ochre', 'rations', 'sunstone', 'circuits'],
    gates: [3, 4, 7],
    needs: { guns: 2 },
    place: { x: 76, y: 51 },
  },
  {
    key: 'rime',
    name: 'Rime',
    station: 'Hoarfrost',
    flagship: 'orrery',
    law: {
      name: 'Ice and a long slide',
      advice: 'Brake early. Shot ice bursts, and hurts all.',
      handling: { thrust: 0.5, turn: 1, glide: 0.12 },
    },
    radius: 5500,
    terrain: {
      seed: 6113,
      debrisSeed: 72,
      rocks: [asteroids(2), { kind: 'ice', perSquareKm: 7, minRadius: 28, maxRadius: 48 }, ORE, debris(1.5)],
    },
    holes: 2,
    clouds: 2,
    gun: { name: 'Frost bolts, which slow', power: 0.9, kind: 'frost' },
    makes: ['frostgem', 'medicine'],
    wants: ['sunstone', 'jet', 'parts', 'rations'],
    gates: [4, 8],
    needs: { gunTier: 3, module: 'evasive' },
    place: { x: 18, y: 75 },
  },
  {
    key: 'cinder',
    name: 'Cinder',
    station: 'Parasol',
    flagship: 'salamander',
    law: { name: 'Flares', advice: 'Get south of a rock before the flare comes.', flares: true },
    radius: 6000,
    terrain: { seed: 7949, debrisSeed: 415, rocks: [asteroids(8), ORE, debris(1.5)] },
    holes: 1,
    clouds: 12,
    gun: { name: 'Flak, which bursts', power: 1.1, kind: 'flak', blast: 55 },
    makes: ['sunstone', 'circuits'],
    wants: ['frostgem', 'medicine', 'parts', 'umbrite'],
    gates: [5, 8],
    needs: { gunTier: 3, module: 'lining' },
    place: { x: 82, y: 75 },
  },
  {
    key: 'eclipse',
    name: 'Eclipse',
    station: 'Last Light',
    flagship: 'eventide',
    law: { name: 'Gravity', advice: 'The dark pulls from far off. Keep turbo in hand.', greatHole: true },
    radius: 7000,
    terrain: { seed: 8861, debrisSeed: 263, rocks: [asteroids(3), ORE, debris(2.5)] },
    holes: 16,
    clouds: 4,
    gun: { name: 'Seekers, which curve', power: 0.9, kind: 'seeker', homing: 0.6 },
    makes: ['umbrite', 'medicine'],
    wants: ['voltglass', 'frostgem', 'sunstone', 'rations'],
    gates: [6, 7],
    needs: { gunTier: 4, guns: 3, module: 'keel' },
    place: { x: 50, y: 94 },
  },
];

/** The worlds, in order of threat. */
export const WORLDS: readonly World[] = WORLD_ROWS.map((row) => ({
  ...row,
  get look() {
    return WORLD_PALETTES[row.key];
  },
  patrols: PATROLS[row.key],
}));

export const WORLD_NUMBERS: readonly number[] = WORLDS.map((_, index) => index + 1);

/** Worlds count from 1. */
export function worldAt(threat: number): World {
  return rowAt(WORLDS, threat, 'world');
}
