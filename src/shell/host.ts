import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Message, Screen } from '@/engine/game/host';
import type { ShellPresentationContext } from './presentation-setup';
import type { SaveStore } from './save-store';
import type { SessionRunner } from './session/session-runner';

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
