import type { SlotKey } from '@/engine/save/profile';
import type { Loaded } from '@/shell/session/session';

/** Each game is a chunk of its own, fetched when it is first wanted. */
export const GAMES = {
  arcade: () => import('./arcade'),
  campaign: () => import('./campaign'),
  races: () => import('./races'),
  attackers: () => import('./attackers'),
  towers: () => import('./towers'),
  breaker: () => import('./breaker'),
  stress: () => import('@/devtools/stress'),
} satisfies Record<string, () => Promise<{ default: Loaded }>>;

export type GameName = keyof typeof GAMES;

export function gameIn(slot: SlotKey): GameName {
  return isGame(slot) ? slot : 'campaign';
}

export function isGame(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}
