// All that a run remembers.

import type { CardName } from '../content/cards';
import type { Fitting, Outfit } from '@/space/content/outfit';
import type { Squad } from '@/space/content/raiders';
import type { ShipName } from '@/space/content/ships';
import { createDice, type Dice } from '@/engine/sim/dice';
import type { Level } from '@/engine/sim/game';
import type { Point } from '@/engine/sim/vector';
import type { FlightCommand } from '@/space/sim/command';
import type { FlightContext } from '@/space/sim/flight-context';
import type { FlightState, Supply, EliteAbility } from '@/space/sim/state';

export const WAVE_NAMES = ['assault', 'task', 'flagship'] as const;
/**
 * A lull comes before each wave, and salvage is gathered before each choice of cards. After the flagship's card the ship
 * flies home to the depot, for its tally, the shop and the choice of the next world.
 */
export const RUN_STAGES = [
  'lull',
  'fight',
  'gather',
  'cards',
  'homing',
  'tally',
  'depot',
  'route',
  'finale',
  'won',
  'lost',
] as const;
export const GRADES = ['S', 'A', 'B', 'C'] as const;

export type WaveName = (typeof WAVE_NAMES)[number];
export type RunStage = (typeof RUN_STAGES)[number];
export type Grade = (typeof GRADES)[number];

/** The flight stands still in these. */
export const MENU_STAGES: readonly RunStage[] = ['cards', 'tally', 'depot', 'route'];

/** How one world went. */
export interface WorldTally {
  ticks: number;
  kills: number;
  longestStreak: number;
  deepestChain: number;
  nearMisses: number;
  damageTaken: number;
  /** The task was done before its time ran out. */
  taskDone: boolean;
}

export interface WorldReport extends WorldTally {
  world: number;
  grade: Grade;
  bonus: number;
}

export interface QueuedSquad extends Squad {
  /** Those of its first raiders, which are elites. */
  tricks: EliteAbility[];
}

/** One thing that a task asks for. */
export interface TaskGoal extends Point {
  /** Its body, or its whirlpool or fence; otherwise 0. */
  id: number;
  share: number;
  direction: number;
}

export interface TaskState {
  done: number;
  goals: TaskGoal[];
  /** The rail battery's next volley. */
  salvo: (Point & { ticks: number }) | null;
}

export type DepotOffer = ({ fitting: Fitting } | { ship: ShipName } | { supply: Supply }) & { sold: boolean };

export interface ArcadeState {
  /** Counts in menus too, where the flight's does not. */
  tick: number;
  seed: number;
  /** 'typed', or the date of a daily run; empty for a run of chance. */
  source: string;
  level: Level;
  endless: boolean;
  withheld: CardName[];
  world: number;
  /** One for each world freed, and so the step of the run. */
  reports: WorldReport[];
  outfit: Outfit;
  cards: CardName[];
  /** Ticks until a card can act again. */
  clocks: Partial<Record<CardName, number>>;
  /** What Loaded Dice last rolled. */
  luck: number;
  flight: FlightState;
  wave: WaveName;
  stage: RunStage;
  stageTicks: number;
  /** Those of this wave that are still to come. */
  sorties: QueuedSquad[];
  sortiesSent: number;
  /** Ticks since the last was sent. */
  sortieTicks: number;
  task: TaskState;
  /** The ship is flying itself to the depot. */
  autopilot: boolean;
  /** What there is to choose from, at the cards, the depot and the route. */
  hand: CardName[];
  stock: DepotOffer[];
  ways: number[];
  score: number;
  /** Kills since the player was last hit. */
  streak: number;
  tally: WorldTally;
}

/** A choice in a menu. */
export type ArcadeOrder =
  | { type: 'card'; card: CardName }
  | { type: 'buy'; index: number }
  | { type: 'world'; world: number }
  /** Leaves the tally or the depot, or skips the finale. It names which, so that a double tap does not leave two. */
  | { type: 'leave'; stage: RunStage }
  | { type: 'dock' };

export interface ArcadeCommand extends FlightCommand {
  order: ArcadeOrder | null;
}

export type ArcadeEvent =
  | (Point & { type: 'score'; points: number; depth: number })
  | (Point & { type: 'nearMiss'; points: number })
  /** A goal of the task was met, or with `lost`, undone. */
  | (Point & { type: 'goal'; done: number; of: number; lost: boolean })
  | { type: 'taskOver'; done: boolean; points: number }
  | { type: 'card'; card: CardName }
  /** A card has something to say. */
  | { type: 'luck'; text: string }
  | { type: 'bought' }
  | { type: 'stage'; stage: RunStage; wave: WaveName };

/** A run during one tick. */
export interface TickContext {
  run: ArcadeState;
  flight: FlightContext;
  events: ArcadeEvent[];
}

/** A won run stands still as a menu does, or the last world's law would go on to wreck the ship that Endless needs. */
export function isFlightFrozen({ stage }: ArcadeState): boolean {
  return stage === 'won' || MENU_STAGES.includes(stage);
}

export function newTaskState(): TaskState {
  return { done: 0, goals: [], salvo: null };
}

export function newTally(): WorldTally {
  return { ticks: 0, kills: 0, longestStreak: 0, deepestChain: 0, nearMisses: 0, damageTaken: 0, taskDone: false };
}

/** The world's own report is made as the ship docks, and is no step until the next world is entered. */
export function difficultyStepOf({ reports, stage }: ArcadeState): number {
  return reports.length - (['tally', 'depot', 'route', 'finale', 'won'].includes(stage) && reports.length > 0 ? 1 : 0);
}

const DICE_PURPOSES = ['squads', 'cards', 'stock', 'ways', 'luck'] as const;

/** Dice that owe nothing to how the fights went, so that everyone who flies a seed is dealt the same. */
export function diceFor(run: ArcadeState, purpose: (typeof DICE_PURPOSES)[number]): Dice {
  const occasion =
    (difficultyStepOf(run) * WAVE_NAMES.length + WAVE_NAMES.indexOf(run.wave)) * DICE_PURPOSES.length +
    DICE_PURPOSES.indexOf(purpose);
  return createDice((Math.imul(run.seed, 0x9e37_79b1) + occasion) | 0);
}
