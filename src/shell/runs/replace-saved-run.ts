// What happens when a new game is to take the place of an unfinished one. Lazy-loaded, to keep it out of the first download.

import { loadGame } from '@/engine/game/entry';
import type { Question } from '@/engine/game/host';
import { describeSaveInLine, type GameMeta } from '@/engine/game/meta';
import { formatCount, formatTime } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import type { Slot } from '@/engine/save/save-layout';
import { TIMEOUT_MILLISECONDS, withTimeout } from '@/engine/storage/with-timeout';
import { gameInSlot } from '../game-lookup';
import type { SaveStore } from '../save-store';
import { notesOf, recordKeyOfRun } from './run-records';
import type { ScoreKeeper } from './score-keeper';

/** The new game waits this long for the old one: for a write that is under way, and then for the read. */
const OPEN_MILLISECONDS = 2 * TIMEOUT_MILLISECONDS;

export function replaceQuestion(game: GameMeta, slot: string, { state, score, tick, notes }: Slot): Question {
  const name = slot === game.challengeSlot ? notes?.challenger?.name : undefined;
  const values = {
    place: describeSaveInLine(game.describeSave(state)),
    score: formatCount(score),
    time: formatTime(tick),
  };
  return {
    title: name
      ? t('Replace the challenge from {name}?', { name })
      : slot === game.designSlot
        ? t('Replace your run on a design?')
        : t('Replace your saved game?'),
    text:
      score > 0 && slot !== game.designSlot
        ? t('{place}, played for {time}. It ends here, and its score of {score} still counts.', values)
        : t('{place}, played for {time}. It ends here, unfinished.', values),
    confirm: t('Replace it'),
  };
}

/** Counts the saved run's score and keeps the run. Resolves once its slot may be written over. */
export async function giveUp(saves: SaveStore, scores: ScoreKeeper, slot: string, saved: Slot): Promise<void> {
  const game = gameInSlot(slot);
  const definition = await loadGame(game);
  const { formats } = definition.rules;
  const state =
    formats && (await withTimeout(saves.open(slot, formats.layout), OPEN_MILLISECONDS).catch(() => undefined));
  if (!state) return;
  const notes = notesOf(saved, game, saves.profile.value);
  const change = definition.profileChange?.(state, saves.profile.value, true);
  if (change) saves.configure(change);
  scores.submit(recordKeyOfRun(game, definition, state), saved.score, notes);
  await (await scores.pastRuns()).keepGivenUp(game, slot, state, notes).catch(() => undefined);
}
