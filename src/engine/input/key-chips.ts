// What a button's chip names: its keys, or its place on a gamepad while one is in use.

import { signal } from '@preact/signals';
import { ACTIONS, type ActionName } from './actions';

export const padChips = signal<Partial<Record<ActionName, readonly string[]>> | null>(null);

export function chipsFor(action: ActionName): readonly string[] {
  return padChips.value ? (padChips.value[action] ?? []) : ACTIONS[action].keys;
}
