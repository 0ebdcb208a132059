// The words for a saved game, wherever one is listed.

import { describeSaveInLine } from '@/engine/game/meta';
import { formatCount, formatTime } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import type { Slot } from '@/engine/save/save-layout';
import { gameInSlot } from '../game-lookup';

const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** What a slot's game is called until the player names it. */
export function slotTitleOf(key: string): string {
  const { slotTitle, slots, challengeSlot, designSlot } = gameInSlot(key);
  const game = slotTitle({ number: slots.indexOf(key) + 1 });
  if (key === designSlot) return t('{game} design', { game });
  return key === challengeSlot ? t('{game} challenge', { game }) : game;
}

function describeDate({ savedAt = NaN }: Slot): string {
  const date = new Date(savedAt);
  return Number.isNaN(date.getTime()) ? t('Saved without a date') : DATE.format(date);
}

export function describeSavedGame(key: string, slot: Slot): [place: string, amounts: string, date: string] {
  const game = gameInSlot(key);
  const values = { time: formatTime(slot.tick), score: formatCount(slot.score) };
  const amounts = game.slotList?.summary(values) ?? (game.timed ? values.time : t('{time} · {score} points', values));
  return [describeSaveInLine(game.describeSave(slot.state)), amounts, describeDate(slot)];
}
