// The towers, the creeps and the strike. Ranges are in units, speeds in units a second.

import type { CreepKind, TowerVariant, TowerKind } from '../sim/state';

export type Targets = 'ground' | 'air' | 'both';

/** What a last tier does that no other tower does. */
export type Trait =
  | 'focus'
  | 'prism'
  | 'napalm'
  | 'shred'
  | 'freeze'
  | 'brittle'
  | 'storm'
  | 'drain'
  | 'level'
  | 'snare'
  | 'hunter'
  | 'finish';

export interface TowerStats {
  range: number;
  damage: number;
  reloadSeconds: number;
  /** How far its blast spreads; 0 for a ray. */
  reach: number;
  targets: Targets;
  trait: Trait | null;
}

interface BranchDefinition {
  name: string;
  text: string;
  stats: TowerStats;
}

interface TowerDefinition {
  name: string;
  text: string;
  /** To build, and to reach each further tier. */
  prices: readonly [number, number, number];
  tiers: readonly [TowerStats, TowerStats];
  branches: readonly [BranchDefinition, BranchDefinition];
}

const LASER: TowerStats = { range: 75, damage: 6, reloadSeconds: 0.3, reach: 0, targets: 'both', trait: null };
const MISSILE: TowerStats = { range: 95, damage: 34, reloadSeconds: 1.6, reach: 28, targets: 'ground', trait: null };
const FROST: TowerStats = { range: 60, damage: 3, reloadSeconds: 1.2, reach: 60, targets: 'both', trait: null };
const ARC: TowerStats = { range: 70, damage: 14, reloadSeconds: 0.9, reach: 0, targets: 'both', trait: null };
const FLAK: TowerStats = { range: 105, damage: 26, reloadSeconds: 0.6, reach: 24, targets: 'air', trait: null };
const RAIL: TowerStats = { range: 130, damage: 90, reloadSeconds: 2.6, reach: 0, targets: 'ground', trait: null };

export const TOWERS: Record<TowerKind, TowerDefinition> = {
  laser: {
    name: 'Laser',
    text: 'Cheap and quick. Armour blunts it.',
    prices: [40, 100, 420],
    tiers: [LASER, { ...LASER, range: 82, damage: 17 }],
    branches: [
      {
        name: 'Focus',
        text: 'Burns up to 3x harder on one creep',
        stats: { ...LASER, range: 90, damage: 42, trait: 'focus' },
      },
      {
        name: 'Prism',
        text: 'Fires at three creeps at once',
        stats: { ...LASER, range: 90, damage: 34, trait: 'prism' },
      },
    ],
  },
  missile: {
    name: 'Missile',
    text: 'Blasts crowds. Cannot hit flyers.',
    prices: [100, 220, 700],
    tiers: [MISSILE, { ...MISSILE, range: 105, damage: 88, reach: 32 }],
    branches: [
      {
        name: 'Napalm',
        text: 'Sets creeps alight, through armour',
        stats: { ...MISSILE, range: 115, damage: 190, reach: 40, trait: 'napalm' },
      },
      {
        name: 'Shredder',
        text: 'Each blast tears off half the armour',
        stats: { ...MISSILE, range: 115, damage: 270, reach: 36, trait: 'shred' },
      },
    ],
  },
  frost: {
    name: 'Frost',
    text: 'Slows everything near it.',
    prices: [60, 120, 480],
    tiers: [FROST, { ...FROST, range: 78, reach: 78, damage: 7 }],
    branches: [
      {
        name: 'Freeze',
        text: 'Every third pulse stops all but bosses',
        stats: { ...FROST, range: 86, reach: 86, damage: 16, trait: 'freeze' },
      },
      {
        name: 'Brittle',
        text: 'Chilled creeps take 30% more damage',
        stats: { ...FROST, range: 86, reach: 86, damage: 16, trait: 'brittle' },
      },
    ],
  },
  arc: {
    name: 'Arc',
    text: 'Leaps through four creeps. Good on swarms.',
    prices: [80, 180, 600],
    tiers: [ARC, { ...ARC, range: 78, damage: 38 }],
    branches: [
      {
        name: 'Storm',
        text: 'Leaps through eight, and never fades',
        stats: { ...ARC, range: 86, damage: 72, trait: 'storm' },
      },
      {
        name: 'Drain',
        text: 'Also takes 1% of the hull that is left',
        stats: { ...ARC, range: 86, damage: 90, trait: 'drain' },
      },
    ],
  },
  flak: {
    name: 'Flak',
    text: 'Tears up flyers, and only flyers.',
    prices: [70, 160, 540],
    tiers: [FLAK, { ...FLAK, range: 115, damage: 70, reach: 28 }],
    branches: [
      {
        name: 'Low fire',
        text: 'Hits walkers too, at a third the damage',
        stats: { ...FLAK, range: 115, damage: 160, reach: 28, targets: 'both', trait: 'level' },
      },
      {
        name: 'Snare',
        text: 'Wide bursts that slow flyers',
        stats: { ...FLAK, range: 130, damage: 190, reach: 40, trait: 'snare' },
      },
    ],
  },
  rail: {
    name: 'Rail',
    text: 'Pierces armour and a line of walkers.',
    prices: [140, 320, 900],
    tiers: [RAIL, { ...RAIL, range: 145, damage: 240 }],
    branches: [
      {
        name: 'Hunter',
        text: 'Triple damage to bosses',
        stats: { ...RAIL, range: 165, damage: 600, trait: 'hunter' },
      },
      {
        name: 'Finisher',
        text: 'Kills what it leaves under a fifth',
        stats: { ...RAIL, range: 165, damage: 600, trait: 'finish' },
      },
    ],
  },
};

export function towerStats({ kind, tier, branch }: TowerVariant): TowerStats {
  const { tiers, branches } = TOWERS[kind];
  return tier === 3 ? branches[branch ?? 0].stats : tiers[tier === 1 ? 0 : 1];
}

interface CreepDefinition {
  name: string;
  text: string;
  radius: number;
  speed: number;
  /** At level 1. */
  hull: number;
  /** Taken off every hit, for each level. */
  armour: number;
  /** The gold that each level adds. */
  goldPerLevel: number;
  /** The wait before another creep follows it in. */
  spawnGapSeconds: number;
}

export const CREEPS: Record<CreepKind, CreepDefinition> = {
  grunt: {
    name: 'Grunt',
    text: 'Plain',
    radius: 9,
    speed: 42,
    hull: 40,
    armour: 0,
    goldPerLevel: 2,
    spawnGapSeconds: 0.8,
  },
  runner: {
    name: 'Runner',
    text: 'Fast',
    radius: 8,
    speed: 80,
    hull: 26,
    armour: 0,
    goldPerLevel: 2,
    spawnGapSeconds: 0.6,
  },
  brute: {
    name: 'Brute',
    text: 'Armoured',
    radius: 12,
    speed: 30,
    hull: 85,
    armour: 1.5,
    goldPerLevel: 4,
    spawnGapSeconds: 1.4,
  },
  swarm: {
    name: 'Swarm',
    text: 'Many',
    radius: 5,
    speed: 52,
    hull: 15,
    armour: 0,
    goldPerLevel: 1,
    spawnGapSeconds: 0.2,
  },
  flyer: {
    name: 'Flyer',
    text: 'Flies over',
    radius: 9,
    speed: 38,
    hull: 30,
    armour: 0,
    goldPerLevel: 3,
    spawnGapSeconds: 0.8,
  },
  boss: {
    name: 'Boss',
    text: 'Comes back',
    radius: 16,
    speed: 26,
    hull: 620,
    armour: 0.8,
    goldPerLevel: 20,
    spawnGapSeconds: 2,
  },
};

/** Its damage is counted in the hulls of the present wave's grunts, so that it never goes out of date. */
export const STRIKE = { reach: 64, gruntHulls: 1.1, reloadSeconds: 45 };
