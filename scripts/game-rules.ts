// Loads each registered game's rules.ts in Node, for the bot command and the tests.

import type { GameRules } from '@/engine/game/rules';
import { GAMES } from '@/shell/game-lookup';

export const GAME_NAMES = GAMES.map(({ name }) => name);

export async function loadRules(name: string): Promise<GameRules> {
  return (await import(`../src/games/${name}/rules.ts`)).rules;
}
