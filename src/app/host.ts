import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Message, Screen } from '../ui/shell';
import type { ShellPresentationContext } from './desk';
import type { SaveStore } from './keeper';
import type { SessionRunner } from './runner';

/** What the launcher and the lobby need of the app. */
export interface Host {
  readonly screen: ReadonlySignal<Screen>;
  readonly notice: Signal<Message | null>;
  readonly keeper: SaveStore;
  readonly runner: SessionRunner;
  /** Null if there is nothing to draw with, in which case the failure screen is up. */
  readonly desk: Promise<ShellPresentationContext | null>;
  open(screen: Screen): void;
  fail(message: Message): null;
}
