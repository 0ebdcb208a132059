import * as v from 'valibot';

type Table<Key extends string> = Readonly<Partial<Record<Key, unknown>>>;

export function keysOf<Key extends string>(table: Table<Key>): readonly Key[] {
  return Object.keys(table).filter((key) => v.is(keySchemaOf(table), key));
}

/** The schema of a table's keys. */
export function keySchemaOf<Key extends string>(table: Table<Key>): v.GenericSchema<Key> {
  return v.custom<Key>((key) => typeof key === 'string' && Object.hasOwn(table, key));
}
