// Reads all of the player's saves for an export, and replaces them all for an import.

import * as v from 'valibot';
import { sealRecord, type Envelope } from '@/engine/save/envelope';
import { partKey, recordsOf, slotSchemaOf } from '@/engine/save/save-layout';
import { versioned, type VersionedSchema } from '@/engine/save/versions';
import { backupCache } from '@/engine/storage/backup-cache';
import { RecordStore, type StorageProblem } from '@/engine/storage/record-store';
import { recordingKey } from '@/engine/storage/recording-store';
import { findFormats, gameInSlot, SLOT_KEYS } from '../game-lookup';
import type { SaveStore } from '../save-store';
import { writeExportFile, type SaveRecords } from './export-format';

/** What the last import or undo displaced, as the text of an export, which carries its own version. */
const UndoSchema = v.object({ undone: v.boolean(), file: v.string() });
export type Undo = v.InferOutput<typeof UndoSchema>;

/** Reads any whole record, and seals it again under the version that it had. */
const ResealedSchema: VersionedSchema<Envelope> = (version) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => sealRecord(value, version)),
  );

export class ExportImportStore {
  /** The worst problem that the last `gather` or `replace` met. */
  problem: StorageProblem | undefined;
  /** A store of its own, so that its problems are shown on the transfer screen and not as those of a game. */
  private readonly records: RecordStore;

  constructor(private readonly saves: SaveStore) {
    this.records = new RecordStore(saves.database, backupCache, (problem) => {
      if (problem && problem !== 'restored' && this.problem !== 'newer' && this.problem !== 'blocked')
        this.problem = problem;
    });
  }

  private hasUnreadSaves(): boolean {
    return ['profile', ...SLOT_KEYS].some((key) => this.saves.records.isLocked(key));
  }

  private async readSlot(key: string): Promise<SaveRecords> {
    const unstored = this.saves.unstored.get(key);
    if (unstored) return recordsOf(key, unstored);
    const layout = (await findFormats(gameInSlot(key).name))?.layout;
    const slot = layout && (await this.records.load(key, slotSchemaOf(layout)));
    if (!layout || !slot) return {};
    const parts: Record<string, unknown> = {};
    for (const [part, schema] of Object.entries(layout.parts)) {
      const value = await this.records.load(partKey(key, part), schema);
      if (value) parts[part] = value;
    }
    return recordsOf(key, { slot, parts });
  }

  /** The profile and every unfinished game, each as it was last played, even if storage refused it. */
  async gather(): Promise<SaveRecords> {
    const { saves } = this;
    await saves.ready;
    await saves.written();
    this.problem = this.hasUnreadSaves() ? 'blocked' : undefined;
    const records: SaveRecords = { profile: saves.profile.value };
    for (const key of SLOT_KEYS) if (saves.slots.value[key]) Object.assign(records, await this.readSlot(key));
    return records;
  }

  undo(): Promise<Undo | undefined> {
    return this.records.load('undo', versioned(UndoSchema));
  }

  /** One transaction writes the new records, empties the rest, and keeps what they displace. Resolves to whether it did. */
  async replace(records: SaveRecords, undone: boolean): Promise<boolean> {
    const before = await this.gather();
    // Undo could not bring back what could not be read.
    const unread = this.problem === 'blocked' || this.hasUnreadSaves();
    const recordings = SLOT_KEYS.map((slot) => recordingKey(slot, 'head'));
    const keys = [...new Set([...SLOT_KEYS, ...Object.keys({ ...before, ...records }), ...recordings, 'undo'])];
    const held = await Promise.all(
      keys.map(async (key) => [key, await this.records.load(key, ResealedSchema)] as const),
    );
    if (unread || keys.some((key) => this.records.isLocked(key))) return false;

    const undo: Undo = { undone, file: writeExportFile(before) };
    const after = Object.fromEntries(keys.map((key) => [key, records[key] ?? null]));
    // The backups go first, so that wherever this stops, none of the old records can be restored among the new.
    const erased = await Promise.allSettled(keys.map((key) => backupCache.erase(key)));
    if (erased.every(({ status }) => status === 'fulfilled') && (await this.records.saveAll({ ...after, undo })))
      return true;
    await backupCache.write(
      held.flatMap(([key, record]) => (record && !recordings.includes(key) ? [[key, record] as const] : [])),
    );
    this.problem = 'unsaved';
    return false;
  }
}
