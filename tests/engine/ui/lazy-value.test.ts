import { computed } from '@preact/signals';
import { expect, test } from 'vitest';
import { lazyValue } from '@/engine/ui/lazy-value';

const settle = () => new Promise((resolve) => setTimeout(resolve));

test('it loads once, when first read, and its readers then see the value', async () => {
  let loads = 0;
  const read = lazyValue(async () => ++loads);
  const shown = computed(read);
  expect(loads).toBe(0);
  expect([shown.value, read()]).toEqual([undefined, undefined]);
  await settle();
  expect([shown.value, read(), loads]).toEqual([1, 1, 1]);
});

test('a failed load is tried again by the next read', async () => {
  const answers = [() => Promise.reject(new Error('offline')), () => Promise.resolve('here')];
  const read = lazyValue(() => answers.shift()());
  read();
  await settle();
  expect(read()).toBeUndefined();
  await settle();
  expect(read()).toBe('here');
});
