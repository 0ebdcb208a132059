// The towers, the creeps and the strike. Ranges are in units, speeds in units a second.

export const TOWER_KINDS = ['laser', 'missile', 'frost', 'arc', 'flak', 'rail'] as const;
export const CREEP_KINDS = ['grunt', 'runner', 'brute', 'swarm', 'flyer', 'boss'] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];
export type CreepKind = (typeof CREEP_KINDS)[number];

/** All that a tower's stats depend on. The branch is null below the last tier. */
export interface TowerVariant {
  kind: TowerKind;
  tier: 1 | 2 | 3;
  branch: 0 | 1 | null;
}

export type Targets = 'ground' | 'air' | 'both';

/** The special effect of one branch of a tower's last tier. */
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

interface TowerDefinition {
  /** The price of building it, and of each upgrade. */
  prices: readonly [number, number, number];
  tiers: readonly [TowerStats, TowerStats];
  branches: readonly [TowerStats, TowerStats];
}

const LASER: TowerStats = { range: 75, damage: 6, reloadSeconds: 0.3, reach: 0, targets: 'both', trait: null };
const MISSILE: TowerStats = { range: 95, damage: 34, reloadSeconds: 1.6, reach: 28, targets: 'ground', trait: null };
const FROST: TowerStats = { range: 60, damage: 3, reloadSeconds: 1.2, reach: 60, targets: 'both', trait: null };
const ARC: TowerStats = { range: 70, damage: 14, reloadSeconds: 0.9, reach: 0, targets: 'both', trait: null };
const FLAK: TowerStats = { range: 105, damage: 26, reloadSeconds: 0.6, reach: 24, targets: 'air', trait: null };
const RAIL: TowerStats = { range: 130, damage: 90, reloadSeconds: 2.6, reach: 0, targets: 'ground', trait: null };

export const TOWERS: Record<TowerKind, TowerDefinition> = {
  laser: {
    prices: [40, 100, 420],
    tiers: [LASER, { ...LASER, range: 82, damage: 17 }],
    branches: [
      { ...LASER, range: 90, damage: 42, trait: 'focus' },
      { ...LASER, range: 90, damage: 34, trait: 'prism' },
    ],
  },
  missile: {
    prices: [100, 220, 700],
    tiers: [MISSILE, { ...MISSILE, range: 105, damage: 88, reach: 32 }],
    branches: [
      { ...MISSILE, range: 115, damage: 190, reach: 40, trait: 'napalm' },
      { ...MISSILE, range: 115, damage: 270, reach: 36, trait: 'shred' },
    ],
  },
  frost: {
    prices: [60, 120, 480],
    tiers: [FROST, { ...FROST, range: 78, reach: 78, damage: 7 }],
    branches: [
      { ...FROST, range: 86, reach: 86, damage: 16, trait: 'freeze' },
      { ...FROST, range: 86, reach: 86, damage: 16, trait: 'brittle' },
    ],
  },
  arc: {
    prices: [80, 180, 600],
    tiers: [ARC, { ...ARC, range: 78, damage: 38 }],
    branches: [
      { ...ARC, range: 86, damage: 72, trait: 'storm' },
      { ...ARC, range: 86, damage: 90, trait: 'drain' },
    ],
  },
  flak: {
    prices: [70, 160, 540],
    tiers: [FLAK, { ...FLAK, range: 115, damage: 70, reach: 28 }],
    branches: [
      { ...FLAK, range: 115, damage: 160, reach: 28, targets: 'both', trait: 'level' },
      { ...FLAK, range: 130, damage: 190, reach: 40, trait: 'snare' },
    ],
  },
  rail: {
    prices: [140, 320, 900],
    tiers: [RAIL, { ...RAIL, range: 145, damage: 240 }],
    branches: [
      { ...RAIL, range: 165, damage: 600, trait: 'hunter' },
      { ...RAIL, range: 165, damage: 600, trait: 'finish' },
    ],
  },
};

export function towerStats({ kind, tier, branch }: TowerVariant): TowerStats {
  const { tiers, branches } = TOWERS[kind];
  return tier === 3 ? branches[branch ?? 0] : tiers[tier === 1 ? 0 : 1];
}

interface CreepDefinition {
  radius: number;
  speed: number;
  /** Its hull at level 1. */
  hull: number;
  /** Damage taken off every hit, for each level. */
  armour: number;
  /** The gold that each level adds. */
  goldPerLevel: number;
  /** The wait before another creep follows it in. */
  spawnGapSeconds: number;
}

export const CREEPS: Record<CreepKind, CreepDefinition> = {
  grunt: { radius: 9, speed: 42, hull: 40, armour: 0, goldPerLevel: 2, spawnGapSeconds: 0.8 },
  runner: { radius: 8, speed: 80, hull: 26, armour: 0, goldPerLevel: 2, spawnGapSeconds: 0.6 },
  brute: { radius: 12, speed: 30, hull: 85, armour: 1.5, goldPerLevel: 4, spawnGapSeconds: 1.4 },
  swarm: { radius: 5, speed: 52, hull: 15, armour: 0, goldPerLevel: 1, spawnGapSeconds: 0.2 },
  flyer: { radius: 9, speed: 38, hull: 30, armour: 0, goldPerLevel: 3, spawnGapSeconds: 0.8 },
  boss: { radius: 16, speed: 26, hull: 620, armour: 0.8, goldPerLevel: 20, spawnGapSeconds: 2 },
};

/** The strike's damage is a multiple of a grunt's hull in the current wave, so that it keeps up with the waves. */
export const STRIKE = { reach: 64, gruntHulls: 1.1, reloadSeconds: 45 };
