// Whatever is stored or shared carries a version and a checksum, so that damaged or newer data is never played.

import * as v from 'valibot';
import { hashText } from '../sim/hash';
import { FORMAT_VERSION, type VersionedSchema } from './versions';

/** The result of reading a record, a file or a code. `Error` adds the reader's own failures. */
export type ReadResult<T, Error extends string = never> =
  | { found: 'whole'; value: T }
  | { found: 'damaged' | 'newer' | Error };

const VersionSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const HeaderSchema = v.looseObject({ ...VersionSchema.entries, checksum: v.string() });

/** The header, with the fields that it covers. */
export type Envelope = v.InferOutput<typeof HeaderSchema>;

export function seal<Body extends object>(body: Body, checksum: string, version = FORMAT_VERSION): Envelope & Body {
  return { version, checksum, ...body };
}

/** Checks the header only. The version comes first, since a newer format may differ in all else. */
export function openEnvelope(data: unknown): ReadResult<Envelope> {
  if (v.is(VersionSchema, data) && data.version > FORMAT_VERSION) return { found: 'newer' };
  return v.is(HeaderSchema, data) ? { found: 'whole', value: data } : { found: 'damaged' };
}

/** A database record holds its value as JSON text. */
export function sealRecord(value: unknown, version?: number): Envelope & { json: string } {
  const json = JSON.stringify(value);
  return seal({ json }, hashText(json), version);
}

export function openRecord<T>(record: unknown, schema: VersionedSchema<T>): ReadResult<T, 'nothing'> {
  if (record === undefined) return { found: 'nothing' };
  const envelope = openEnvelope(record);
  if (envelope.found !== 'whole') return envelope;
  const { version, checksum, json } = envelope.value;
  if (typeof json !== 'string' || checksum !== hashText(json)) return { found: 'damaged' };
  try {
    return { found: 'whole', value: v.parse(schema(version), JSON.parse(json)) };
  } catch {
    return { found: 'damaged' };
  }
}
