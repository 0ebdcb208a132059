// All of the player's saves at once: gathered for an export, and replaced by an import.

import * as v from 'valibot';
import { recordingKey } from '@/engine/storage/recording-store';
import { backupCache } from '@/engine/storage/backup-cache';
import { RecordStore, type StorageProblem } from '@/engine/storage/record-store';
import {
  readExport,
  schemasOf,
  writeExportFile,
  type ImportResult,
  type Layout,
  type SaveRecords,
} from './export-format';
import { seal } from '@/engine/save/envelope';
import { SLOT_KEYS, type SlotKey } from '@/engine/save/profile';
import { gameIn, GAMES } from '@/games/registry';
import type { SaveStore } from '../save-store';

/** What the last import or undo displaced, as the text of an export, which carries its own version. */
const UNDO = v.object({ undone: v.boolean(), file: v.string() });
export type Undo = v.InferOutput<typeof UNDO>;

async function layoutOf(slot: SlotKey): Promise<Layout> {
  return (await GAMES[gameIn(slot)]()).default.filing;
}

export function inspect(source: Blob): Promise<ImportResult> {
  return readExport(source, layoutOf);
}

export class SaveBackup {
  /** The worst that the last `gather` or `replace` met. */
  trouble: StorageProblem | undefined;
  /** A vault of its own, so that its troubles are told on this screen and not as those of a game. */
  private readonly vault: RecordStore;

  constructor(private readonly keeper: SaveStore) {
    this.vault = new RecordStore(keeper.database, backupCache, (trouble) => {
      if (trouble && trouble !== 'restored' && this.trouble !== 'newer' && this.trouble !== 'blocked')
        this.trouble = trouble;
    });
  }

  /** The games that can go on, each as it was last played, even if storage refused it. */
  async gather(): Promise<SaveRecords> {
    const { keeper } = this;
    await keeper.ready;
    await keeper.written();
    this.trouble = ['profile', ...SLOT_KEYS].some((key) => keeper.records.isLocked(key)) ? 'blocked' : undefined;
    const records: SaveRecords = { profile: keeper.profile.value };
    for (const slot of SLOT_KEYS.filter((key) => keeper.slots.value[key])) {
      const unstored = keeper.unstored.get(slot);
      if (unstored) {
        records[slot] = unstored.slot;
        for (const [part, value] of Object.entries(unstored.parts)) records[`${slot}/${part}`] = value;
        continue;
      }
      for (const [key, schema] of schemasOf(slot, await layoutOf(slot))) {
        const value = await this.vault.load(key, schema);
        if (value) records[key] = value;
        else if (key === slot) break;
      }
    }
    return records;
  }

  undo(): Promise<Undo | undefined> {
    return this.vault.load('undo', UNDO);
  }

  /** One transaction writes the new records, empties the rest, and keeps what they displace. Resolves to whether it did. */
  async replace(records: SaveRecords, undone: boolean): Promise<boolean> {
    const before = await this.gather();
    // What could not be read could not be brought back.
    const unread =
      this.trouble === 'blocked' || ['profile', ...SLOT_KEYS].some((key) => this.keeper.records.isLocked(key));
    const journals = SLOT_KEYS.map((slot) => recordingKey(slot, 'head'));
    const keys = [...new Set([...SLOT_KEYS, ...Object.keys({ ...before, ...records }), ...journals, 'undo'])];
    const held = await Promise.all(keys.map(async (key) => [key, await this.vault.load(key, v.unknown())] as const));
    if (unread || keys.some((key) => this.vault.isLocked(key))) return false;

    const undo: Undo = { undone, file: writeExportFile(before) };
    const after = Object.fromEntries(keys.map((key) => [key, records[key] ?? null]));
    // The second copies go first, so that wherever this stops, none of the old can be restored among the new.
    const dropped = await Promise.allSettled(keys.map((key) => backupCache.erase(key)));
    if (dropped.every(({ status }) => status === 'fulfilled') && (await this.vault.saveAll({ ...after, undo })))
      return true;
    await backupCache.write(
      held.filter(([key, value]) => value && !journals.includes(key)).map(([key, value]) => [key, seal(value)]),
    );
    this.trouble = 'unsaved';
    return false;
  }
}
