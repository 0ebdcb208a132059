// What a game may ask of the shell that runs it.

import type { ReadonlySignal } from '@preact/signals';
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { ActionName } from '../input/actions';
import type { Controls, InputSource } from '../input/controls';
import type { Profile } from '../save/profile';
import type { Challenger, RunNotes, Slot } from '../save/save-layout';
import type { Setup } from '../sim/game';
import type { GameMeta } from './meta';
import type { ChallengeResult } from './rules';

/** The screens of a game in progress. */
export type GameScreenName = 'play' | 'pause' | 'more' | 'panel' | 'result';
export type ScreenName =
  | GameScreenName
  | ('title' | 'start' | 'page' | 'link' | 'transfer' | 'install' | 'settings' | 'loading' | 'replay' | 'failure');

/** A question that is asked before something is lost. */
export interface Question {
  title: string;
  /** What goes, and what comes back for it. */
  text: string;
  /** The words on the button that goes ahead. */
  confirm: string;
  /** The words on the button that does not, by default "Keep it". */
  cancel?: string;
  /** Going ahead loses nothing, so that is the main button. */
  harmless?: boolean;
}

export interface Confirmation extends Question {
  onConfirm(): void;
}

export interface GameHost {
  readonly screen: ReadonlySignal<ScreenName>;
  open(screen: 'play' | 'more' | 'panel'): void;
  /** Shows a page over a start screen or a game's menu, until Back. */
  openPage(view: () => VNode): void;
  /** Asks over the current screen. Back, or any change of screen, is a no. */
  confirm(question: Confirmation): void;
  /** Shows a game's last and best runs over its start screen. */
  showPastRuns(game: string): Promise<void>;
  /** Shows the designs that the player has made or been sent for a game, over its start screen. */
  showShelf(game: string): Promise<void>;
  readonly controls: Controls;
  act(action: ActionName, source?: InputSource): void;
  readonly profile: ReadonlySignal<Profile>;
  configure(change: Partial<Profile>): void;
  readonly saves: {
    /** The games that can be continued, by slot. */
    readonly slots: ReadonlySignal<Partial<Record<string, Slot>>>;
    /** Slots that hold, or may hold, something that this version cannot read. They are never written. */
    readonly locked: ReadonlySignal<readonly string[]>;
    /** The slot that the title's Continue opens. */
    readonly lastSlot: ReadonlySignal<string | undefined>;
  };
  readonly launcher: {
    /**
     * Without a setup, takes the choices kept in the profile. Without a seed, takes a random one.
     * If the slot holds an unfinished game, asks first, and counts that game's score.
     */
    begin(slot: string, setup?: Partial<Setup>, challenger?: Challenger): void;
    /** Begins again in the current game's slot, with its challenger. Asks only if the slot holds some other game. */
    retry(setup: Partial<Setup>): void;
    resume(slot: string, screen: 'play' | 'pause'): void;
    /** Plays the current game on from another state, in the same slot. */
    continueFrom(state: unknown): void;
    erase(slot: string): unknown;
    /** Waits for a download with the progress bar showing. If it fails, the failure screen says so. */
    withProgress(work: () => Promise<unknown>): Promise<unknown>;
  };
  readonly menus: {
    readonly cabinets: readonly GameMeta[];
    /** Shows a game's start screen. An unending game in progress is parked until the player leaves that screen. */
    choose(game: string): unknown;
    chooseCourse(game: string, course: number): void;
  };
  readonly session: {
    /** The game that just ended set a record. */
    readonly newRecord: ReadonlySignal<boolean>;
    /** The game was taken over from a replay, and saves nothing. */
    readonly practice: ReadonlySignal<boolean>;
    readonly notes: ReadonlySignal<RunNotes>;
    /** Runs one tick behind a panel, so that an order given there is carried out. */
    stepWhilePaused(): void;
    redraw(): void;
    watchReplay(): Promise<void>;
    share(result: ChallengeResult): Promise<void>;
  };
}

export const HostContext = createContext<GameHost | null>(null);

export function useHost(): GameHost {
  const host = useContext(HostContext);
  if (!host) throw new Error('useHost needs a HostContext above it.');
  return host;
}
