import { partKey, type Slot } from '@/engine/save/save-layout';

export interface SavedGame {
  slot: Slot;
  parts: Record<string, unknown>;
}

/** A saved game's records, by their keys in storage. */
export function recordsOf(key: string, { slot, parts }: SavedGame): Record<string, unknown> {
  return {
    [key]: slot,
    ...Object.fromEntries(Object.entries(parts).map(([part, value]) => [partKey(key, part), value])),
  };
}
