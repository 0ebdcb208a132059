// How a record that an earlier release stored becomes one of this release's.

/** `key` is the record's place in storage, such as `campaign2/flight`. */
type Migration = (value: unknown, key: string) => unknown;

/** The first takes version 1 to 2, and so on. Adding one raises `SAVE_VERSION`; none is ever changed or removed. */
export const MIGRATIONS: readonly Migration[] = [];
