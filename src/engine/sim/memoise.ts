import { meterWork } from './work-meter';

/** Filling a cache is not charged to the tick that happens to want it first. */
function unmetered<T>(job: () => T): T {
  return meterWork(Infinity, job).result;
}

/** Computes each key's result once, when it is first wanted. */
export function memoised<T, Key = number>(compute: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => {
    const result = known.get(key) ?? unmetered(() => compute(key));
    known.set(key, result);
    return result;
  };
}

/** Caches only the latest result. For a value that is read every tick and seldom changes. */
export function memoisedByKey<From, T>(keyOf: (from: From) => string, work: (from: From) => T): (from: From) => T {
  let last: { key: string; result: T } | undefined;
  return (from) => {
    const key = keyOf(from);
    if (last?.key !== key) last = { key, result: unmetered(() => work(from)) };
    return last.result;
  };
}

/** Computes each object's result once, and keeps it for as long as the object lives. The object must not change. */
export function memoisedByObject<From extends object, T>(compute: (from: From) => T): (from: From) => T {
  const known = new WeakMap<From, { result: T }>();
  return (from) => {
    const entry = known.get(from) ?? { result: unmetered(() => compute(from)) };
    known.set(from, entry);
    return entry.result;
  };
}
