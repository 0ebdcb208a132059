import type { Loaded } from '../session';

/** Each game is a chunk of its own, fetched when it is first wanted. */
export const GAMES = {
  arcade: () => import('./arcade'),
  stress: () => import('./stress'),
} satisfies Record<string, () => Promise<{ default: Loaded }>>;

export type GameName = keyof typeof GAMES;

export function isGame(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}
