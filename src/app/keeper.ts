// What the player has stored: the profile and the arcade's slot, as signals that are written through to the vault.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { Database } from '../platform/database';
import { spare } from '../platform/spare';
import { Vault, type Report } from '../platform/vault';
import { NEW_PROFILE, PROFILE, SLOT, type Profile, type Slot } from '../saves/profile';
import type { Session } from './session';

/** A pinch changes the zoom many times a second; only where it ends is stored. */
const SETTLE_MILLISECONDS = 300;

export class Keeper {
  readonly profile = signal(NEW_PROFILE);
  readonly savedRun = signal<Slot | null>(null);
  readonly saved = signal(false);
  /** Nothing is written before this resolves, so nothing unread is written over. */
  readonly ready: Promise<unknown>;
  private readonly vault: Vault;
  private settling: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<boolean> | undefined;

  constructor(report: Report) {
    this.vault = new Vault(new Database(), spare, report);
    const profile = this.vault
      .load('profile', PROFILE)
      .then((stored) => (this.profile.value = stored ?? this.profile.value));
    this.ready = Promise.all([profile, this.loadRun(v.unknown())]);
  }

  /** The title can check only a slot's envelope. Opening it checks the state too, by the game's own schema. */
  async checkedRun(state: v.GenericSchema): Promise<Slot | null> {
    if (!v.is(state, this.savedRun.value?.state)) await this.loadRun(state);
    return this.savedRun.value;
  }

  private async loadRun(state: v.GenericSchema): Promise<void> {
    this.keepRun(await this.vault.load('arcade', v.object({ ...SLOT.entries, state })));
    this.saved.value = true;
  }

  /** Resolves when the last save has succeeded or failed. */
  async written(): Promise<void> {
    await this.writing;
  }

  private keepRun(slot: Slot | undefined): void {
    this.savedRun.value = slot?.outcome === 'playing' ? slot : null;
  }

  async saveRun(session: Session): Promise<void> {
    const { outcome, tick, score } = session.status();
    const slot = { outcome, tick, score, state: session.state() };
    this.keepRun(slot);
    this.saved.value = false;
    const writing = this.vault.save('arcade', slot);
    this.writing = writing;
    const stored = await writing;
    if (this.writing === writing) this.saved.value = stored;
  }

  configure(change: Partial<Profile>): void {
    this.profile.value = { ...this.profile.value, ...change };
    clearTimeout(this.settling);
    const save = (): void => void this.ready.then(() => this.vault.save('profile', this.profile.value));
    if (change.zoom === undefined) save();
    else this.settling = setTimeout(save, SETTLE_MILLISECONDS);
  }

  /** Returns whether the score is a new record. */
  noteScore(game: string, score: number): boolean {
    const { records } = this.profile.value;
    const best = score > (records[game] ?? 0);
    if (best) this.configure({ records: { ...records, [game]: score } });
    return best;
  }
}
