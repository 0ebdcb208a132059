// Loads and stores records without ever writing over one that might be good.

import type { GenericSchema } from 'valibot';
import { seal, unseal } from '../saves/envelope';
import type { Database } from './database';
import type { Spare } from './spare';

export type Trouble = 'blocked' | 'newer' | 'damaged' | 'restored' | 'unsaved';

/** Null when saving works again after a failure. */
export type Report = (trouble: Trouble | null, key: string) => void;

export class Vault {
  /** What could not be read, or comes from a newer version. These are never written. */
  private readonly locked = new Set<string>();
  /** Damaged records, which are set aside when their key is next written. */
  private readonly damaged = new Map<string, unknown>();
  private failing = false;

  constructor(
    private readonly database: Pick<Database, 'read' | 'write'>,
    private readonly spare: Spare,
    private readonly report: Report,
  ) {}

  async load<T>(key: string, schema: GenericSchema<unknown, T>): Promise<T | undefined> {
    let record: unknown;
    try {
      record = await this.database.read(key);
    } catch {
      return this.lock(key, 'blocked');
    }
    const first = unseal(record, schema);
    if (first.found === 'whole') return first.value;
    if (first.found === 'newer') return this.lock(key, 'newer');

    const second = unseal(await this.spare.read(key).catch(() => undefined), schema);
    if (second.found === 'newer') return this.lock(key, 'newer');
    if (first.found === 'damaged') this.damaged.set(key, record);
    if (first.found === 'damaged' || second.found === 'damaged')
      this.report(second.found === 'whole' ? 'restored' : 'damaged', key);
    if (second.found !== 'whole') return undefined;
    await this.save(key, second.value);
    return second.value;
  }

  /** Resolves to whether it is safely stored. A run of failures is reported once. */
  async save(key: string, value: unknown): Promise<boolean> {
    if (this.locked.has(key)) return false;
    const record = seal(value);
    const records = new Map<string, unknown>([[key, record]]);
    if (this.damaged.has(key)) records.set(`${key} (damaged)`, this.damaged.get(key));
    try {
      await this.database.write(records);
    } catch {
      if (!this.failing) this.report('unsaved', key);
      this.failing = true;
      return false;
    }
    if (this.failing) this.report(null, key);
    this.failing = false;
    this.damaged.delete(key);
    this.spare.keep(key, record);
    return true;
  }

  private lock(key: string, trouble: Trouble): undefined {
    this.locked.add(key);
    this.report(trouble, key);
    return undefined;
  }
}
