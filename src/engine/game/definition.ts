// What a game's index exports: its rules, and how it is shown, heard and played.

import type { FunctionComponent, VNode } from 'preact';
import type { AudioEngine } from '../audio/audio-engine';
import type { Action, ActionName } from '../input/actions';
import type { InputSample } from '../input/controls';
import type { ClearArea } from '../render/camera';
import type { Renderer } from '../render/renderer';
import type { Profile } from '../save/profile';
import type { Setup } from '../sim/game';
import type { DeathCauseFinder } from '../sim/keyframe-index';
import type { Circle } from '../sim/vector';
import type { ToastQueue } from '../ui/toast-queue';
import type { EditorDefinition } from './editor';
import type { GameHost, ScreenName } from './host';
import type { ChallengeResult, GameRules } from './rules';
import type { GameMeta } from './meta';

/** What a game is drawn and heard with. */
export interface PresentationContext {
  renderer: Renderer;
  audio: AudioEngine;
  host: GameHost;
  /** The part of the screen that the flight's HUD and any notch leave clear. */
  clearArea(): ClearArea;
  /** The part of the screen that any notch leaves clear. */
  safeArea(): ClearArea;
}

export interface PresentationOptions<State> {
  meta: GameMeta;
  /** A bot plays behind a menu, with no HUD and no sound. */
  attractMode: boolean;
  /** The state as the game finished. The live state goes on changing behind the result screen. */
  ended: () => State;
}

/** By action. An action with no handler, or whose handler returns false, is left to the shell. */
export type ActionHandlers = Partial<Record<ActionName, () => unknown>>;

/** A game's own screens and actions. */
export interface GameUi {
  /** All its actions, for the pause screen's list. */
  actions: readonly ActionName[];
  /** Icons for actions that have none in `ACTION_ICONS`. */
  icons?: Partial<Record<ActionName, FunctionComponent>>;
  /** The actions whose keys work on this screen now. */
  offered(screen: ScreenName): readonly ActionName[];
  /** What the steering keys do, if anything. */
  steering?: Action;
  handlers: ActionHandlers;
  /** Drops any drag in progress on the game's own surface. */
  release?(): void;
  /** Called on a parked game when the player sets a record in a cabinet opened from it. */
  reward?(): void;
  hud: () => VNode;
  result: () => VNode | null;
  /** A screen of its own, behind which the game waits. */
  panel?: () => VNode;
  /** Its own tiles on the More screen. */
  more?: () => VNode;
  /** Its own button on the pause screen. */
  pauseButton?: () => VNode;
}

export interface SolidBody extends Circle {
  id: number;
  kind: string;
}

/** One run's picture, sound and HUD. */
export interface Presentation<State, Command, Event> {
  ui: GameUi;
  toasts: ToastQueue;
  command(state: State, input: InputSample): Command;
  tick(state: State, events: readonly Event[]): void;
  draw(state: State, blend: number): void;
  updateHud?(state: State): void;
  /** Ticks to run for each tick of real time. */
  pace(): number;
  bodies(state: State): readonly SolidBody[];
}

export interface ShipHealth {
  hull: number;
  maxHull: number;
  shield: number;
  maxShield: number;
}

export interface ChallengeDescription {
  /** The game, and what it was played on. */
  gameLabel: string;
  /** The time or the score to beat. */
  resultText: string;
  /** How the receiver's run will differ from the sender's. */
  caveat?: string;
}

export interface GameDefinition<State = unknown, Command = unknown, Event = unknown> {
  rules: GameRules<State, Command, Event>;
  present(
    state: State,
    context: PresentationContext,
    options: PresentationOptions<State>,
  ): Presentation<State, Command, Event>;
  /** Fetches what a new game's first seconds do without. Its start screen, and a game opened from a state, wait for it. */
  loadLaterContent?(): Promise<unknown>;
  /** A game has an editor if its rules have `design`. */
  loadEditor?(): Promise<{ default: EditorDefinition }>;
  startScreen?: FunctionComponent<{ meta: GameMeta }>;
  /** Whether a saved game is the one that the start screen's choices describe. If not, its main button begins a new one. */
  isChosen?(head: unknown, profile: Profile): boolean;
  /** The new game that the choices kept in the profile come to. */
  setup?(profile: Profile): Partial<Setup>;
  /** Which of its courses is being played, from 1. */
  course?(state: State): number;
  /** Which record the run plays for, if that is not its course's. */
  recordKey?(state: State): string;
  /** The name of one of the records that `recordKey` gives, for the list of past runs. Without one, it has its course's. */
  recordName?(key: string): string | undefined;
  /** A menu is waiting for the player, and this command chooses nothing. Such a tick is neither played nor recorded. */
  isIdle?(state: State, command: Command): boolean;
  /** Whether a key of `recordKey` is one seed's own. There is no end of those, so only the latest keep their best run. */
  isSeedRecord?(key: string): boolean;
  /** Events that are saved at once. */
  isMilestone?(event: Event): boolean;
  /** Asked at a milestone: whether the score so far counts for the record, without waiting for the end. */
  countsScore?(state: State): boolean;
  /** What a milestone changes in the profile, if anything. With `givenUp`, the run is being replaced, and ends here. */
  profileChange?(state: State, profile: Profile, givenUp: boolean): Partial<Profile> | null;
  /** What killed the player in the tick just played, if anything did. The replay viewer points it out. */
  deathCause?: DeathCauseFinder<State, Event>;
  /** The ship whose hull and shield the replay viewer shows. */
  ship?(state: State): ShipHealth;
  /** What the replay viewer shows in the score's place. */
  scoreText?(state: State): string;
  /** A finished or given-up run as a link holds it, or null if it makes no challenge. It began from `seed`, if that is known. */
  challengeResult?(state: State, seed: number | undefined, meta: GameMeta): ChallengeResult | null;
  /** Given only results that `rules.challenge` has parsed. */
  describeChallenge?(result: ChallengeResult, meta: GameMeta): ChallengeDescription;
}

/** Hides a game's types from the shell, which only ever hands a game the states and commands that it made or parsed. */
export function defineGame<State, Command, Event>(definition: GameDefinition<State, Command, Event>): GameDefinition {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- TypeScript has no existential types.
  return definition as GameDefinition;
}
