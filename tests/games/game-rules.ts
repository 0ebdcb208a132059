// The rules of every game in the registry, by name.

import { GAME_NAMES, loadRules } from '../../scripts/game-rules';

export const GAME_RULES = Object.fromEntries(
  await Promise.all(GAME_NAMES.map(async (name) => [name, await loadRules(name)])),
);
export const findRules = async (name) => (Object.hasOwn(GAME_RULES, name) ? GAME_RULES[name] : undefined);
