// The part of a game that runs without a browser: its simulation, its stored formats, its links and its bots.

import * as v from 'valibot';
import type { SaveLayout } from '../save/save-layout';
import { FORMAT_VERSION, type VersionedSchema } from '../save/versions';
import type { BotSkill } from '../sim/bot-skill';
import type { Controller, Game, Setup } from '../sim/game';
import { hashState } from '../sim/hash';
import type { Clip } from '../sim/recorder';
import type { Point } from '../sim/vector';

/** A game's part of the profile, as an import checks and merges it. */
export interface ProgressFormat<Progress = unknown> {
  schema: v.GenericSchema<unknown, Progress>;
  /** The best of both. Choices and ties go to `mine`, and merging the same `theirs` again changes nothing. */
  merge(mine: Progress, theirs: Progress): Progress;
}

export interface StoredFormats<State = unknown, Command = unknown> {
  state: VersionedSchema<State>;
  command: VersionedSchema<Command>;
  layout: SaveLayout<State>;
  progress?: ProgressFormat;
  /** A state as format 1 held it, so that an old replay's end hash can be checked. Absent where that cannot be done. */
  asVersion1?(state: State): unknown;
  /** Gives a save, as it is opened for play, the content that has been added since. Replays are never upgraded. */
  upgrade?(state: State): State;
}

/** A finished run as a link holds it. Each game adds fields of its own. */
export interface ChallengeResult {
  game: string;
  seed: number;
  /** A result has a score, or else a time, of which less is better. */
  score?: number;
  ticks?: number;
  /** What it was played on, if a player made that. The game's schema checks it by `DesignRules.schema`. */
  design?: unknown;
}

/** The run that a link starts. A race has a ghost in its setup instead of a score to beat. */
export interface AcceptedChallenge {
  setup: Setup;
  toBeat?: { score: number; terms: string };
}

export interface ChallengeRules<Result extends ChallengeResult = ChallengeResult> {
  schema: v.GenericSchema<unknown, Result>;
  /** Null if the result is shown to be false. With `sameRules`, the sender's run would play the same here. */
  accept(result: Result, sender: { name: string; sameRules: boolean }): AcceptedChallenge | null;
  /** Smaller forms of a result, fullest first, for when its link would be too long for a chat. */
  shorterForms?(result: Result): readonly Result[];
}

/** Why a design cannot be played. `at` is in the game's own units. */
export interface DesignFault {
  id: string;
  at?: Point;
}

/**
 * A course, map or level that players make. A run begins on one through `Setup.design`, and its state holds all of it.
 * Such a run has an end, sets no record, and proves the design if it is won.
 */
export interface DesignRules<Design = unknown, State = unknown> {
  /** Shape and limits. Whatever the editor can make passes, even a draft that cannot be played. */
  schema: v.GenericSchema<unknown, Design>;
  /** Null if it can be played. */
  faultOf(design: Design): DesignFault | null;
  /** Null if the run is on one of the game's own courses. */
  designOf(state: State): Design | null;
}

/** Sees the state and the events after each tick of a bot's game. */
export interface TrialWatcher<State, Event> {
  watch(state: State, events: readonly Event[]): void;
  report(): Record<string, number>;
}

export interface GameRules<State = unknown, Command = unknown, Event = unknown> {
  game: Game<State, Command, Event>;
  /** Raised when a corrected fault makes the same commands play out differently. */
  version: number;
  /** Null for a game that is never stored or recorded. */
  formats: StoredFormats<State, Command> | null;
  /** The game has no end, so only its last minutes are recorded, and the recording is not stored. */
  unending?: boolean;
  challenge?: ChallengeRules;
  design?: DesignRules<unknown, State>;
  bot: (skill: BotSkill, seed: number) => Controller<State, Command>;
  /** How `npm run bot` plays the game. */
  trial?: {
    /** How many values `--course` takes. */
    courses?: number;
    /** The values of each other option that it takes. */
    choices?: Partial<Record<'level' | 'rung' | 'ship' | 'ruleset', readonly string[]>>;
    /** Turns the options into a setup, where they mean something else there. The probe's `start` takes the same options. */
    setupOf?(options: Setup): Setup;
    /** The tick at which the bot counts as stuck. */
    tickLimit?(state: State): number;
    /** What counts as a win in a game that has no end. */
    hasWon?(state: State): boolean;
    /** Makes what adds the game's own figures to the report. */
    watcher?(): TrialWatcher<State, Event>;
  };
}

/** Checks a clip that was stored in format `version`, and migrates it. */
export function clipSchemaOf(
  formats: StoredFormats,
  version: number,
): v.GenericSchema<unknown, Clip<unknown, unknown>> {
  return v.object({ state: formats.state(version), commands: v.array(formats.command(version)) });
}

/** The hash that a recording in format `version` gives for this state, or null if it cannot be known. */
export function recordedHashOf<State>(formats: StoredFormats<State>, state: State, version: number): string | null {
  if (version === FORMAT_VERSION) return hashState(state);
  return formats.asVersion1 ? hashState(formats.asVersion1(state)) : null;
}

/** A result that was stored, or came in a file. Null if its game does not accept it. */
export function parseResult({ challenge }: GameRules, stored: unknown): ChallengeResult | null {
  const parsed = challenge && v.safeParse(challenge.schema, stored);
  return parsed?.success ? parsed.output : null;
}
