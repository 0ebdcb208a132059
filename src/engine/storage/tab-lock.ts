// One tab at a time reads and writes the saves. A Web Lock tells a new tab that another is open. A token in
// localStorage stops a tab that has lost the lock from writing, and is all there is over plain HTTP, which has no locks.

import { signal } from '@preact/signals';

const NAME = 'world-explorer-seat';
/** The wait before asking again, since a reloaded page may ask before the old page has released the lock. */
const SECOND_TRY_MILLISECONDS = 500;

/** A tab that is `waiting` has read nothing yet. One that has `lost` the lock holds data that may be out of date. */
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

  /** Checks the token. Called before every write, since a tab that was asleep may have missed losing the lock. */
  isHeld(): boolean {
    if (this.token && (localStorage.getItem(NAME) ?? this.token) !== this.token) this.state.value = 'lost';
    return this.state.peek() === 'here';
  }

  /** Takes the lock from whichever tab has it. */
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

  /** Requests the Web Lock, and holds it until it is stolen. Resolves to false only if another tab has it. */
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
      // Storage is blocked or full, which the record store reports.
    }
    this.state.value = 'here';
    this.onAcquired?.();
  }
}
