// What the player has stored: the profile and the slots, as signals that are written through to the vault.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { Database } from '@/engine/storage/database';
import { RecordingStore } from '@/engine/storage/recording-store';
import { TabLock } from '@/engine/storage/tab-lock';
import { backupCache } from '@/engine/storage/backup-cache';
import { RecordStore, type ProblemReporter } from '@/engine/storage/record-store';
import {
  CAMPAIGN_SLOTS,
  DEFAULT_PROFILE,
  ProfileSchema,
  SlotSchema,
  SLOT_KEYS,
  type Profile,
  type Slot,
  type SlotKey,
} from '@/engine/save/profile';
import type { SaveStatus } from '@/engine/game/host';
import type { Loaded, Session } from './session/session';

/** A pinch changes the zoom many times a second; only where it ends is stored. */
const SETTLE_MILLISECONDS = 300;

export class SaveStore {
  readonly profile = signal(DEFAULT_PROFILE);
  readonly slots = signal<Partial<Record<SlotKey, Slot>>>({});
  readonly locked = signal<readonly SlotKey[]>([]);
  readonly saving = signal<SaveStatus>('unsaved');
  /** Nothing is written before this resolves, so nothing unread is written over. */
  readonly ready: Promise<unknown>;
  readonly tabLock = new TabLock();
  readonly database = new Database(() => this.tabLock.isHeld());
  readonly recordings = new RecordingStore(this.database);
  /** The records of games that storage has refused, so that they can go on, or be exported, until the page is closed. */
  readonly unstored = new Map<SlotKey, { slot: Slot; parts: Record<string, unknown> }>();
  readonly records: RecordStore;
  private settling: ReturnType<typeof setTimeout> | undefined;
  private frozen = false;
  private writing: Promise<boolean> | undefined;
  private configuring: Promise<boolean> | undefined;

  constructor(private readonly report: ProblemReporter) {
    this.records = new RecordStore(this.database, backupCache, report);
    this.ready = this.tabLock.acquired.then(() => this.read());
  }

  /** Takes up whatever storage holds. */
  read(): Promise<unknown> {
    this.unstored.clear();
    const profile = this.records
      .load('profile', ProfileSchema)
      .then((stored) => (this.profile.value = stored ?? this.profile.value));
    return Promise.all([profile, ...SLOT_KEYS.map((key) => this.load(key, v.unknown()))]);
  }

  private async load(key: SlotKey, state: v.GenericSchema): Promise<void> {
    this.show(key, await this.records.load(key, v.object({ ...SlotSchema.entries, state })));
    this.locked.value = SLOT_KEYS.filter((slot) => this.records.isLocked(slot));
  }

  private show(key: SlotKey, slot: Slot | undefined): void {
    this.slots.value = { ...this.slots.value, [key]: slot?.outcome === 'playing' ? slot : undefined };
  }

  /** The title can check only a slot's envelope. Opening it checks every record by the game's own schemas. */
  async open(key: SlotKey, filing: Loaded['filing']): Promise<unknown> {
    await this.written();
    const unstored = this.unstored.get(key);
    if (unstored) return filing.join(unstored.slot.state, unstored.parts);
    const listed = this.slots.value[key];
    await this.load(key, filing.head);
    const slot = this.slots.value[key];
    if (this.records.isLocked(key)) this.show(key, listed);
    if (!slot) return undefined;
    const parts = await Promise.all(
      Object.entries(filing.parts).map(
        async ([part, schema]) => [part, await this.records.load(`${key}/${part}`, schema)] as const,
      ),
    );
    // A part that could not be read may be whole, so the game waits for another try rather than go on without it.
    if (parts.some(([part]) => this.records.isLocked(`${key}/${part}`))) return undefined;
    const [lost] = parts.find(([, value]) => value === undefined) ?? [];
    if (lost) this.report('damaged', `${key}/${lost}`);
    return filing.join(slot.state, Object.fromEntries(parts));
  }

  /** Resolves when the last save has succeeded or failed. */
  async written(): Promise<void> {
    await Promise.all([this.writing, this.configuring]);
  }

  freeze(): void {
    this.frozen = true;
  }

  async save(key: SlotKey, session: Session): Promise<void> {
    if (this.frozen) return;
    const { outcome, tick, score } = session.status();
    const { label, head, parts } = session.file();
    const slot = { outcome, tick, score, label, state: head };
    this.show(key, slot);
    const unstored = { slot, parts };
    this.unstored.set(key, unstored);
    if (outcome === 'playing' && this.profile.value.last !== key) this.configure({ last: key });
    this.saving.value = 'underWay';
    const writing = this.records.saveAll({
      [key]: slot,
      ...Object.fromEntries(Object.entries(parts).map(([part, value]) => [`${key}/${part}`, value])),
    });
    this.writing = writing;
    // A campaign has no end, so its replay is only of the stretch since it was opened.
    if (!CAMPAIGN_SLOTS.some((campaign) => campaign === key) && !this.records.isLocked(key))
      void this.recordings.save(key, session.pages, slot);
    const stored = await writing;
    if (stored && this.unstored.get(key) === unstored) this.unstored.delete(key);
    if (this.writing === writing) this.saving.value = stored ? 'saved' : 'unsaved';
    // Storage works again, so a record or a setting that it refused need not wait for the next.
    if (stored && (await this.configuring) === false) this.configure({});
  }

  async erase(key: SlotKey, { parts }: Loaded['filing']): Promise<void> {
    await this.written();
    if (!(await this.records.erase([key, ...Object.keys(parts).map((part) => `${key}/${part}`)]))) return;
    this.show(key, undefined);
    this.unstored.delete(key);
  }

  configure(change: Partial<Profile>): void {
    this.profile.value = { ...this.profile.value, ...change };
    clearTimeout(this.settling);
    const save = (): void => {
      this.configuring = this.ready.then(() => this.records.save('profile', this.profile.value));
    };
    if (change.zoom === undefined) save();
    else this.settling = setTimeout(save, SETTLE_MILLISECONDS);
  }

  noteCourse(game: string, course: number): void {
    this.configure({ courses: { ...this.profile.value.courses, [game]: course } });
  }

  noteMilestone(session: Session): void {
    const change = session.storable && session.remember(this.profile.value);
    if (change) this.configure(change);
  }

  /** Returns whether the score is a new record. */
  noteScore(game: string, score: number): boolean {
    const { records } = this.profile.value;
    const best = score > (records[game] ?? 0);
    if (best) this.configure({ records: { ...records, [game]: score } });
    return best;
  }
}
