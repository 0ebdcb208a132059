import type { Point } from './vector';

export type Outcome = 'playing' | 'won' | 'lost';

export interface Status {
  outcome: Outcome;
  tick: number;
  score: number;
  player: Point | null;
}

/** What a new game starts from. A game reads the parts that it has a use for. */
export interface Setup {
  seed: number;
  /** Counts from 1, by threat. */
  world?: number;
  /** Which of a game's maps, paces or courses, from 1. */
  course?: number;
  scale?: number;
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
export type Player<State, Command> = (state: State) => Command;
