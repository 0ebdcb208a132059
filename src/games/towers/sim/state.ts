// What a game of Tower Defense is made of. A square is 40 units; the origin is at the bottom left, with y up.

import type { Dice } from '@/engine/sim/dice';
import type { Wavefront, Traveller } from '@/engine/sim/wavefront';
import type { Point } from '@/engine/sim/vector';

export const SQUARE_SIZE = 40;
export const COLUMNS = 8;
export const ROWS = 12;

export const TOWER_KINDS = ['laser', 'missile', 'frost', 'arc', 'flak', 'rail'] as const;
export const CREEP_KINDS = ['grunt', 'runner', 'brute', 'swarm', 'flyer', 'boss'] as const;
export const PRIORITIES = ['first', 'last', 'strongest', 'nearest'] as const;
export const SHOT_KINDS = ['missile', 'flak', 'strike'] as const;
export const TIERS = [1, 2, 3] as const;
export const BRANCHES = [0, 1] as const;

export type TowerKind = (typeof TOWER_KINDS)[number];
export type CreepKind = (typeof CREEP_KINDS)[number];
export type Priority = (typeof PRIORITIES)[number];
export type ShotKind = (typeof SHOT_KINDS)[number];
export type Tier = (typeof TIERS)[number];
export type Branch = (typeof BRANCHES)[number];

export interface Square {
  column: number;
  row: number;
}

/** All that a tower's figures depend on. The branch is null below the last tier. */
export interface TowerVariant {
  kind: TowerKind;
  tier: Tier;
  branch: Branch | null;
}

export interface Tower extends TowerVariant, Square {
  id: number;
  priority: Priority;
  /** Where it last fired, in radians from +x. */
  direction: number;
  reloadTicks: number;
  targetId: number;
  /** Shots in a row at that target; for frost, pulses so far. */
  streak: number;
}

export interface Creep extends Traveller {
  kind: CreepKind;
  /** The wave that brought it, which sets its hull, armour and gold. */
  level: number;
  hull: number;
  maxHull: number;
  armour: number;
  /** The square that it is making for. */
  goal: Square;
  /** How far from the middle of each square it passes, so that a crowd is not a single file. */
  lane: Point;
  /** Units left to the exit. */
  toGo: number;
  /** Whether getting through sends it round again. */
  returns: boolean;
  slowedTicks: number;
  frozenTicks: number;
  brittleTicks: number;
  burningTicks: number;
}

export interface Shot extends Point {
  kind: ShotKind;
  lastX: number;
  lastY: number;
  /** What fired it; null for the player's strike. */
  model: TowerVariant | null;
  targetId: number;
  /** Where it will burst: the last place that its target was seen. */
  aim: Point;
}

export interface Blast extends Wavefront {
  kind: ShotKind | 'frost';
  model: TowerVariant | null;
  freezes: boolean;
}

export interface TowersState {
  tick: number;
  /** Which map, from 1. */
  course: number;
  dice: Dice;
  nextId: number;
  gold: number;
  lives: number;
  score: number;
  kills: number;
  /** Waves started. */
  wave: number;
  /** Every wave up to this one is gone from the field. */
  cleared: number;
  /** Until the next wave; null while the first waits to be called. */
  waveTicks: number | null;
  /** The present wave's creeps that have yet to come in, and the wait for the next of them. */
  waiting: CreepKind[];
  releaseTicks: number;
  /** Until the strike is ready. */
  strikeTicks: number;
  /** Replaced, never changed in place, when a tower comes or goes: the ways through are remembered by it. */
  towers: Tower[];
  creeps: Creep[];
  shots: Shot[];
  blasts: Blast[];
}

export type Order =
  | { type: 'build'; kind: TowerKind; column: number; row: number }
  /** The branch counts only on the way to the last tier. */
  | { type: 'upgrade'; id: number; branch: Branch }
  | { type: 'sell'; id: number }
  | { type: 'priority'; id: number; priority: Priority }
  | { type: 'strike'; x: number; y: number }
  | { type: 'wave' };

export interface TowersCommand {
  order: Order | null;
}

export type TowersEvent =
  /** A ray runs from `from` to x, y; a shot is aimed there. Each leap of an arc is an event of its own. */
  | { type: 'fire'; kind: TowerKind | 'strike'; from: Point; x: number; y: number }
  | { type: 'hit'; id: number; x: number; y: number }
  | { type: 'kill'; kind: CreepKind; gold: number; x: number; y: number }
  | { type: 'leak'; kind: CreepKind; x: number; y: number }
  | { type: 'blast'; kind: Blast['kind']; reach: number; x: number; y: number }
  | { type: 'built' | 'upgraded'; kind: TowerKind; id: number; x: number; y: number }
  | { type: 'sold'; kind: TowerKind; gold: number; x: number; y: number }
  | { type: 'wave' | 'cleared'; number: number }
  | { type: 'refused'; reason: string };

/** One tick in progress. */
export interface TickContext {
  state: TowersState;
  events: TowersEvent[];
}
