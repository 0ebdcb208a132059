// All that a run remembers.

import type { CardName } from '../../content/cards';
import type { Fitting, Outfit } from '../../content/outfit';
import type { Squad } from '../../content/raiders';
import type { ShipName } from '../../content/ships';
import { createDice, type Dice } from '../../core/dice';
import type { Level } from '../../core/game';
import type { Point } from '../../core/vector';
import type { FlightCommand } from '../../flight/command';
import type { Flight } from '../../flight/flight';
import type { FlightState, Supply, Trick } from '../../flight/state';

export const WAVES = ['assault', 'task', 'flagship'] as const;
/**
 * A lull comes before each wave, and salvage is gathered before each choice of cards. After the flagship's card the ship
 * flies home to the depot, for its tally, the shop and the choice of the next world.
 */
export const STAGES = [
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

export type WaveName = (typeof WAVES)[number];
export type Stage = (typeof STAGES)[number];
export type Grade = (typeof GRADES)[number];

/** The flight stands still in these. */
export const MENU_STAGES: readonly Stage[] = ['cards', 'tally', 'depot', 'route'];

/** How one world went. */
export interface Tally {
  ticks: number;
  kills: number;
  longestStreak: number;
  deepestChain: number;
  nearMisses: number;
  damageTaken: number;
  /** The task was done before its time ran out. */
  taskDone: boolean;
}

export interface Report extends Tally {
  world: number;
  grade: Grade;
  bonus: number;
}

export interface Sortie extends Squad {
  /** Those of its first raiders, which are elites. */
  tricks: Trick[];
}

/** One thing that a task asks for. */
export interface Goal extends Point {
  /** Its body, or its whirlpool or fence; otherwise 0. */
  id: number;
  share: number;
  direction: number;
}

export interface TaskState {
  done: number;
  goals: Goal[];
  /** The rail battery's next volley. */
  salvo: (Point & { ticks: number }) | null;
}

export type Offer = ({ fitting: Fitting } | { ship: ShipName } | { supply: Supply }) & { sold: boolean };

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
  reports: Report[];
  outfit: Outfit;
  cards: CardName[];
  /** Ticks until a card can act again. */
  clocks: Partial<Record<CardName, number>>;
  /** What Loaded Dice last rolled. */
  luck: number;
  flight: FlightState;
  wave: WaveName;
  stage: Stage;
  stageTicks: number;
  /** Those of this wave that are still to come. */
  sorties: Sortie[];
  sortiesSent: number;
  /** Ticks since the last was sent. */
  sortieTicks: number;
  task: TaskState;
  /** The ship is flying itself to the depot. */
  autopilot: boolean;
  /** What there is to choose from, at the cards, the depot and the route. */
  hand: CardName[];
  stock: Offer[];
  ways: number[];
  score: number;
  /** Kills since the player was last hit. */
  streak: number;
  tally: Tally;
}

/** A choice in a menu. */
export type Order =
  | { type: 'card'; card: CardName }
  | { type: 'buy'; index: number }
  | { type: 'world'; world: number }
  /** Leaves the tally or the depot, or skips the finale. It names which, so that a double tap does not leave two. */
  | { type: 'leave'; stage: Stage }
  | { type: 'dock' };

export interface ArcadeCommand extends FlightCommand {
  order: Order | null;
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
  | { type: 'stage'; stage: Stage; wave: WaveName };

/** A run during one tick. */
export interface Turn {
  run: ArcadeState;
  flight: Flight;
  events: ArcadeEvent[];
}

/** A won run stands still as a menu does, or the last world's law would go on to wreck the ship that Endless needs. */
export function isStill({ stage }: ArcadeState): boolean {
  return stage === 'won' || MENU_STAGES.includes(stage);
}

export function newTask(): TaskState {
  return { done: 0, goals: [], salvo: null };
}

export function newTally(): Tally {
  return { ticks: 0, kills: 0, longestStreak: 0, deepestChain: 0, nearMisses: 0, damageTaken: 0, taskDone: false };
}

/** The world's own report is made as the ship docks, and is no step until the next world is entered. */
export function stepOf({ reports, stage }: ArcadeState): number {
  return reports.length - (['tally', 'depot', 'route', 'finale', 'won'].includes(stage) && reports.length > 0 ? 1 : 0);
}

const PURPOSES = ['squads', 'cards', 'stock', 'ways', 'luck'] as const;

/** Dice that owe nothing to how the fights went, so that everyone who flies a seed is dealt the same. */
export function diceFor(run: ArcadeState, purpose: (typeof PURPOSES)[number]): Dice {
  const occasion = (stepOf(run) * WAVES.length + WAVES.indexOf(run.wave)) * PURPOSES.length + PURPOSES.indexOf(purpose);
  return createDice((Math.imul(run.seed, 0x9e37_79b1) + occasion) | 0);
}
