// Loads and stores records without ever writing over one that might be good.

import { nullable, type GenericSchema } from 'valibot';
import { seal, unseal } from '../save/envelope';
import type { Database } from './database';
import type { BackupCache } from './backup-cache';

export type StorageProblem = 'blocked' | 'newer' | 'damaged' | 'restored' | 'unsaved';

/** Null when saving works again after a failure. */
export type ProblemReporter = (trouble: StorageProblem | null, key: string) => void;

export class RecordStore {
  /** What could not be read, or comes from a newer version. These are not written until a read of them succeeds. */
  private readonly locked = new Set<string>();
  /** Damaged records, which are set aside when their key is next written. */
  private readonly damaged = new Map<string, unknown>();
  private failing = false;

  constructor(
    private readonly database: Pick<Database, 'read' | 'write' | 'erase'>,
    private readonly spare: BackupCache,
    private readonly report: ProblemReporter,
  ) {}

  /** A record of null was emptied on purpose, so its second copy is not looked for. */
  async load<T>(key: string, schema: GenericSchema<unknown, T>): Promise<T | undefined> {
    let record: unknown;
    try {
      record = await this.database.read(key);
    } catch {
      return this.lock(key, 'blocked');
    }
    this.locked.delete(key);
    const first = unseal(record, nullable(schema), key);
    if (first.found === 'whole') return first.value ?? undefined;
    if (first.found === 'newer') return this.lock(key, 'newer');

    const second = unseal(await this.spare.read(key).catch(() => undefined), nullable(schema), key);
    if (second.found === 'newer') return this.lock(key, 'newer');
    if (first.found === 'damaged') this.damaged.set(key, record);
    if (first.found === 'damaged' || second.found === 'damaged')
      this.report(second.found === 'whole' ? 'restored' : 'damaged', key);
    if (second.found !== 'whole') return undefined;
    await this.save(key, second.value);
    return second.value ?? undefined;
  }

  save(key: string, value: unknown): Promise<boolean> {
    return this.saveAll({ [key]: value });
  }

  /** In one transaction. Resolves to whether all are safely stored. A run of failures is reported once. */
  async saveAll(values: Readonly<Record<string, unknown>>): Promise<boolean> {
    const keys = Object.keys(values);
    const [first = ''] = keys;
    if (keys.some((key) => this.locked.has(key))) return false;
    const sealed = keys.map((key) => [key, seal(values[key])] as const);
    const asides = keys
      .filter((key) => this.damaged.has(key))
      .map((key) => [`${key} (damaged)`, this.damaged.get(key)] as const);
    try {
      await this.database.write(new Map([...sealed, ...asides]));
    } catch {
      if (!this.failing) this.report('unsaved', first);
      this.failing = true;
      return false;
    }
    if (this.failing) this.report(null, first);
    this.failing = false;
    for (const key of keys) this.damaged.delete(key);
    await this.spare.write(sealed);
    return true;
  }

  /** The second copies go first, or a failure halfway could bring the records back. Resolves to false if it fails. */
  async erase(keys: readonly string[]): Promise<boolean> {
    // What stands under a locked key is not what the player was shown, and stays.
    if (keys.some((key) => this.locked.has(key))) return true;
    try {
      await Promise.all(keys.map((key) => this.spare.erase(key)));
      await this.database.erase(keys);
    } catch {
      this.report('unsaved', keys[0] ?? '');
      return false;
    }
    return true;
  }

  isLocked(key: string): boolean {
    return this.locked.has(key);
  }

  private lock(key: string, trouble: StorageProblem): undefined {
    this.locked.add(key);
    this.report(trouble, key);
    return undefined;
  }
}
