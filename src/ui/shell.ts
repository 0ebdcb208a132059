import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ActionName } from '../input/actions';
import type { Controls, Source } from '../input/controls';
import type { InstallWay } from '../platform/installer';
import type { Profile, Slot } from '../saves/profile';

export type Screen =
  | 'title'
  | 'start'
  | 'install'
  | 'settings'
  | 'loading'
  | 'play'
  | 'pause'
  | 'more'
  | 'result'
  | 'failure';

export interface Message {
  title: string;
  text: string;
}

/** A game's own part of the screens. */
export interface Faces {
  actions: readonly ActionName[];
  /** Actions that change only the HUD. The rest become commands. */
  handlers: Partial<Record<ActionName, () => unknown>>;
  hud: () => VNode;
  result: () => VNode | null;
}

/** What the screens may read, and ask of the app. */
export interface Shell {
  readonly screen: ReadonlySignal<Screen>;
  readonly faces: ReadonlySignal<Faces | null>;
  readonly notice: ReadonlySignal<Message | null>;
  readonly profile: ReadonlySignal<Profile>;
  /** The run that Continue would reopen. */
  readonly savedRun: ReadonlySignal<Slot | null>;
  /** Whether what is on the screen has reached storage. */
  readonly saved: ReadonlySignal<boolean>;
  /** Whether the run that just ended set a record. */
  readonly newRecord: ReadonlySignal<boolean>;
  readonly installWay: ReadonlySignal<InstallWay>;
  readonly updateReady: ReadonlySignal<boolean>;
  readonly controls: Controls;
  act(action: ActionName, source?: Source): void;
  open(screen: 'settings' | 'more'): void;
  configure(change: Partial<Profile>): void;
  /** Starts at once, unless a saved run would be lost. */
  chooseArcade(): void;
  newRun(): void;
  continueRun(): void;
  quit(): void;
  dismissNotice(): void;
  install(): void;
  update(): void;
}
