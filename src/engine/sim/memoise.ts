/** For what follows from a world's or a course's number alone: it is worked out once, when it is first wanted. */
export function memoised<T>(work: (number: number) => T): (number: number) => T {
  const known = new Map<number, T>();
  return (number) => {
    const result = known.get(number) ?? work(number);
    known.set(number, result);
    return result;
  };
}

/** For what is wanted on every tick and seldom changes: it is worked out again only when its key is not the last one. */
export function memoisedByKey<From, T>(keyOf: (from: From) => string, work: (from: From) => T): (from: From) => T {
  let last: { key: string; result: T } | undefined;
  return (from) => {
    const key = keyOf(from);
    if (last?.key !== key) last = { key, result: work(from) };
    return last.result;
  };
}
