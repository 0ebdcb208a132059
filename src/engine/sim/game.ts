import type { Point } from './vector';

export type Outcome = 'playing' | 'won' | 'lost';

export interface Status {
  outcome: Outcome;
  tick: number;
  score: number;
  player: Point | null;
}

export const LEVEL_NAMES = ['chill', 'normal', 'overload'] as const;
export type Level = (typeof LEVEL_NAMES)[number];

/** A recorded race to compete against. Nothing collides with it. */
export interface Ghost {
  name: string;
  ticks: number;
  /** The tick of the race at which the ghost passed each ring. */
  splits: number[];
  /** The ghost's x and y in whole metres, at even times from the start. */
  path: number[];
  /** The ghost's time has been confirmed by flying its log again under these rules. */
  verified: boolean;
}

/** What a new game starts from. A game reads the parts that it has a use for. */
export interface Setup {
  seed: number;
  /** The ruleset to play by, if not the game's current one: that of a challenge, or of a game that is played again. */
  ruleset?: string;
  /** The world to start in. Worlds count from 1, by threat. */
  world?: number;
  /** Which of a game's maps, paces or courses, from 1. */
  course?: number;
  /** A player's design to play in place of a course. The game parses it. */
  design?: unknown;
  scale?: number;
  /** One of `LEVEL_NAMES`, or a level of the game's own. */
  level?: string;
  /** A step of the game's ladder of difficulty, above its levels, from 1. */
  rung?: number;
  /** The ship to start in. */
  ship?: string;
  /** Cards that the player has not yet unlocked. */
  withheld?: readonly string[];
  endless?: boolean;
  ghost?: Ghost;
  /** Where the seed came from, if not from chance: the player's typing, a link, or a UTC date as YYYY-MM-DD. */
  source?: string;
  /** The words that the player typed for the seed. */
  seedText?: string;
}

/**
 * All that the loop, saves, replays, bots and the probe know of a game.
 * A state is plain JSON data, and changes only in `step`: one command, one tick.
 */
export interface Game<State, Command, Event> {
  create(setup: Setup): State;
  step(state: State, command: Command): readonly Event[];
  status(state: State): Status;
}

/** Anything that plays: a person's controls, a bot or a recording. */
export type Controller<State, Command> = (state: State) => Command;
