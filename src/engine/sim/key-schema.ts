import * as v from 'valibot';

export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): readonly Key[] {
  return Object.keys(table).filter((key) => v.is(keySchemaOf(table), key));
}

/** The schema of a table's keys. */
export function keySchemaOf<Key extends string>(table: Readonly<Record<Key, unknown>>): v.GenericSchema<Key> {
  return v.custom<Key>((key) => typeof key === 'string' && Object.hasOwn(table, key));
}
