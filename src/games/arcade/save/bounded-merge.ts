import { mergeByKey } from '@/engine/save/merge-by-key';

type Table<Value> = Readonly<Record<string, Value>>;

/** The union of two tables, cut to its schema's limit: a progress that is past one cannot be read at all. */
export function mergeWithin<Value>(
  maxEntries: number,
  [mine, theirs]: readonly [Table<Value>, Table<Value>],
  better: (mine: Value, theirs: Value) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(mergeByKey(mine, theirs, better)).slice(0, maxEntries));
}
