// One tab at a time reads and writes the saves. A Web Lock tells a new tab that another is open. A token in
// localStorage stops a tab that has been unseated from writing, and is all there is over plain HTTP, which has no locks.

import { signal } from '@preact/signals';

const NAME = 'world-explorer-seat';
/** A page that is reloaded may ask before its former self has let go. */
const SECOND_TRY_MILLISECONDS = 500;

/** A tab that is waiting has read nothing yet. One that has lost its seat holds what may be out of date. */
export type TabLockState = 'here' | 'waiting' | 'lost';

export class TabLock {
  readonly state = signal<TabLockState>('here');
  private onAcquired: (() => void) | undefined;
  readonly acquired = new Promise<void>((resolve) => (this.onAcquired = resolve));
  private token: string | undefined;

  constructor() {
    addEventListener('storage', () => this.isHeld());
    void this.ask(() => setTimeout(() => void this.ask(() => (this.state.value = 'waiting')), SECOND_TRY_MILLISECONDS));
  }

  /** Asked before every write, since a tab that was asleep may not have heard yet. */
  isHeld(): boolean {
    if (this.token && (localStorage.getItem(NAME) ?? this.token) !== this.token) this.state.value = 'lost';
    return this.state.peek() === 'here';
  }

  /** Takes the seat from whichever tab has it. */
  async claim(outdated: boolean): Promise<void> {
    const stale = outdated || this.state.value === 'lost';
    await this.lock({ steal: true });
    if (stale) location.reload();
    else this.hold();
  }

  private async ask(refused: () => unknown): Promise<void> {
    if (await this.lock({ ifAvailable: true })) this.hold();
    else refused();
  }

  /** Resolves to false only if another tab has it. It is then held until it is stolen. */
  private lock(options: LockOptions): Promise<boolean> {
    return new Promise((resolve) => {
      if (!('locks' in navigator)) return resolve(true);
      let held = false;
      navigator.locks
        .request(NAME, options, (lock) => {
          held = lock !== null;
          resolve(held);
          return held && new Promise(() => undefined);
        })
        .catch(() => (held ? (this.state.value = 'lost') : resolve(true)));
    });
  }

  private hold(): void {
    const token = String(Math.random() + Date.now());
    try {
      localStorage.setItem(NAME, token);
      this.token = token;
    } catch {
      // Storage is blocked or full, which the vault reports.
    }
    this.state.value = 'here';
    this.onAcquired?.();
  }
}
