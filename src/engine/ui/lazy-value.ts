import { signal } from '@preact/signals';

export interface LazyValue<Value> {
  (): Value | undefined;
  /** For whoever must wait for it, or tell the player that it has failed. */
  load: () => Promise<Value>;
}

/**
 * Returns a reader of something that loads when it is first read. It gives undefined until then, and whatever read it
 * renders again once it has come. It is for what a screen can do without, so a failure only means another try later.
 */
export function lazyValue<Value>(fetchValue: () => Promise<Value>): LazyValue<Value> {
  const value = signal<Value | undefined>(undefined);
  let loading: Promise<Value> | undefined;
  const load = (): Promise<Value> => {
    if (loading) return loading;
    loading = fetchValue();
    loading.then(
      (loaded) => (value.value = loaded),
      () => (loading = undefined),
    );
    return loading;
  };
  const read = (): Value | undefined => {
    void load();
    return value.value;
  };
  return Object.assign(read, { load });
}
