// Saves, exports and replay files share one format version, and are brought up to it as they are parsed.

import * as v from 'valibot';

export const FORMAT_VERSION = 2;

/** Given the version that a value was stored by, returns a schema that turns it into today's form. */
export type VersionedSchema<T = unknown> = (version: number) => v.GenericSchema<unknown, T>;

/** `migrations[n]` parses version n and outputs version n + 1. A version that changed nothing needs none. */
export function versioned<T>(
  current: v.GenericSchema<unknown, T>,
  migrations: Readonly<Record<number, v.GenericSchema>> = {},
): VersionedSchema<T> {
  return (version) =>
    Object.entries(migrations)
      .filter(([from]) => Number(from) >= version)
      .reduceRight((next, [, migration]) => v.pipe(migration, next), current);
}
