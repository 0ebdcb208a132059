// A shelf of designs that are strings, over a profile in memory.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { DEFAULT_PROFILE } from '@/engine/save/profile';
import { Shelf } from '@/shell/designs/shelf';

export function sampleShelf() {
  const profile = signal(DEFAULT_PROFILE);
  const store = { profile, configure: (change) => (profile.value = { ...profile.value, ...change }) };
  return { shelf: new Shelf(store, 'sample', { schema: v.string() }), profile };
}

export const winOn = (design, mark) => ({ rules: 1, result: { game: 'sample', seed: 1, design, ...mark } });
