/** For what follows from a world's or a course's number alone: it is worked out once, when it is first wanted. */
export function memoised<T>(work: (number: number) => T): (number: number) => T {
  const known = new Map<number, T>();
  return (number) => {
    const result = known.get(number) ?? work(number);
    known.set(number, result);
    return result;
  };
}
