import type { GameRules, ProgressFormat } from '@/engine/game/rules';
import { shelfFormatOf, shelfKeyOf } from '../designs/shelf-format';

/** A game's sections of the profile's `progress`, each with its key: the game's own, and its shelf. */
export function progressFormatsOf(game: string, rules: GameRules): [string, ProgressFormat][] {
  const formats = { [game]: rules.formats?.progress, [shelfKeyOf(game)]: shelfFormatOf(rules) };
  return Object.entries(formats).flatMap(([key, format]) => (format ? [[key, format]] : []));
}
