// Every stored record is JSON text with a format version and a checksum, so that damage is noticed and never played.

import * as v from 'valibot';
import { hashText } from '../core/hash';

export const SAVE_VERSION = 1;

export interface Envelope {
  version: number;
  checksum: string;
  json: string;
}

export type Unsealed<T> = { found: 'whole'; value: T } | { found: 'nothing' | 'damaged' | 'newer' };

const NEWER = v.object({ version: v.pipe(v.number(), v.integer(), v.gtValue(SAVE_VERSION)) });

const CURRENT = v.pipe(
  v.object({ version: v.literal(SAVE_VERSION), checksum: v.string(), json: v.string() }),
  v.check(({ checksum, json }) => checksum === hashText(json)),
  v.transform(({ json }) => json),
  v.parseJson(),
);

export function seal(value: unknown): Envelope {
  const json = JSON.stringify(value);
  return { version: SAVE_VERSION, checksum: hashText(json), json };
}

export function unseal<T>(record: unknown, schema: v.GenericSchema<unknown, T>): Unsealed<T> {
  if (record === undefined) return { found: 'nothing' };
  if (v.is(NEWER, record)) return { found: 'newer' };
  const envelope = v.safeParse(CURRENT, record);
  const content = envelope.success ? v.safeParse(schema, envelope.output) : envelope;
  return content.success ? { found: 'whole', value: content.output } : { found: 'damaged' };
}
