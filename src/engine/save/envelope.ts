// Every stored record is JSON text with a format version and a checksum, so that damage is noticed and never played.

import * as v from 'valibot';
import { hashText } from '../sim/hash';
import { MIGRATIONS } from './migrations';

export const SAVE_VERSION = MIGRATIONS.length + 1;

export interface Envelope {
  version: number;
  checksum: string;
  json: string;
}

export type Unsealed<T> = { found: 'whole'; value: T } | { found: 'nothing' | 'damaged' | 'newer' };

export const VersionedSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const EnvelopeSchema = v.object({ ...VersionedSchema.entries, checksum: v.string(), json: v.string() });

export function seal(value: unknown): Envelope {
  const json = JSON.stringify(value);
  return { version: SAVE_VERSION, checksum: hashText(json), json };
}

/** It may throw, given a value that its version never stored. Null is an emptied record in every version. */
export function migrate(value: unknown, version: number, key: string): unknown {
  return MIGRATIONS.slice(version - 1).reduce((older, step) => (older === null ? null : step(older, key)), value);
}

export function unseal<T>(record: unknown, schema: v.GenericSchema<unknown, T>, key = ''): Unsealed<T> {
  if (record === undefined) return { found: 'nothing' };
  if (v.is(VersionedSchema, record) && record.version > SAVE_VERSION) return { found: 'newer' };
  if (!v.is(EnvelopeSchema, record) || record.checksum !== hashText(record.json)) return { found: 'damaged' };
  try {
    return { found: 'whole', value: v.parse(schema, migrate(JSON.parse(record.json), record.version, key)) };
  } catch {
    return { found: 'damaged' };
  }
}
