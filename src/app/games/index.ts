import type { SlotKey } from '../../saves/profile';
import type { Loaded } from '../session';

/** Each game is a chunk of its own, fetched when it is first wanted. */
export const GAMES = {
  arcade: () => import('./arcade'),
  campaign: () => import('./campaign'),
  stress: () => import('./stress'),
} satisfies Record<string, () => Promise<{ default: Loaded }>>;

export type GameName = keyof typeof GAMES;

export function gameIn(slot: SlotKey): GameName {
  return slot === 'arcade' ? slot : 'campaign';
}

export function isGame(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}
