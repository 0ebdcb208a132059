import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Message, Screen } from '../ui/shell';
import type { FittedDesk } from './desk';
import type { Keeper } from './keeper';
import type { Runner } from './runner';

/** What the launcher and the lobby need of the app. */
export interface Host {
  readonly screen: ReadonlySignal<Screen>;
  readonly notice: Signal<Message | null>;
  readonly keeper: Keeper;
  readonly runner: Runner;
  /** Null if there is nothing to draw with, in which case the failure screen is up. */
  readonly desk: Promise<FittedDesk | null>;
  open(screen: Screen): void;
  fail(message: Message): null;
}
