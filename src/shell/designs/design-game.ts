// A game with an editor, loaded, as the kit's screens use it.

import type { GameDefinition } from '@/engine/game/definition';
import type { EditorDefinition } from '@/engine/game/editor';
import { loadGame, type GameEntry } from '@/engine/game/entry';
import type { GameHost } from '@/engine/game/host';
import { parseResult, type ChallengeResult, type DesignRules } from '@/engine/game/rules';
import { Shelf } from './shelf';
import type { Win } from './shelf-format';

export interface DesignGame {
  meta: GameEntry;
  definition: GameDefinition;
  rules: DesignRules;
  editor: EditorDefinition;
  shelf: Shelf;
  slot: string;
}

export async function loadDesignGame(
  meta: GameEntry,
  store: Pick<GameHost, 'profile' | 'configure'>,
): Promise<DesignGame> {
  const definition = await loadGame(meta);
  const [rules, slot] = [definition.rules.design, meta.designSlot];
  const editor = (await definition.loadEditor?.())?.default;
  if (!rules || !slot || !editor) throw new Error(`"${meta.name}" has no editor.`);
  return { meta, definition, rules, editor, slot, shelf: new Shelf(store, meta.name, rules) };
}

/** Null if its game does not accept it: a stored result may have come from a file. */
export function checkedResult({ definition }: DesignGame, win: Win | null): ChallengeResult | null {
  return win && parseResult(definition.rules, win.result);
}

/** Its time or its score. */
export function describeWin(game: DesignGame, win: Win | null): string | undefined {
  const result = checkedResult(game, win);
  return result ? game.definition.describeChallenge?.(result, game.meta).resultText : undefined;
}
