import { signal } from '@preact/signals';

/**
 * Returns a reader of something that loads when it is first read. It gives undefined until then, and whatever read it
 * renders again once it has come. It is for what a screen can do without, so a failure only means another try later.
 */
export function lazyValue<Value>(load: () => Promise<Value>): () => Value | undefined {
  const value = signal<Value | undefined>(undefined);
  let isAsked = false;
  return () => {
    if (!isAsked) {
      isAsked = true;
      load().then(
        (loaded) => (value.value = loaded),
        () => (isAsked = false),
      );
    }
    return value.value;
  };
}
