// Says which run a run is.

import { msg, t, type Text } from '@/engine/i18n/messages';
import type { ArcadeLevel } from '../content/levels';
import { hasGivenSeed, isDaily, isSortie, LINKED_SOURCE, type RunIdentity } from '../sim/run-identity';

export const LEVEL_NAME_TEXT: Readonly<Record<ArcadeLevel, Text>> = {
  chill: msg('Chill'),
  normal: msg('Normal'),
  overload: msg('Overload'),
  meltdown: msg('Meltdown'),
};

function sourceName(run: RunIdentity): string | undefined {
  if (isDaily(run)) return t('Daily {date}', { date: run.source });
  if (run.source === LINKED_SOURCE) return t('Challenge');
  return hasGivenSeed(run) ? t('Seed {seed}', { seed: run.seedText ?? String(run.seed) }) : undefined;
}

/** Its rung if it is on the ladder, or else its level. */
export function difficultyName({ level, rung }: Pick<RunIdentity, 'level' | 'rung'>): string {
  return rung ? t('Rung {rung}', { rung }) : LEVEL_NAME_TEXT[level]();
}

/** Its kind, with its date or seed, and its level or rung. */
export function runName(run: RunIdentity): string {
  const source = sourceName(run);
  const kind = run.endless ? t('Endless') : isSortie(run) ? t('Sortie') : !source && t('Run');
  return [kind, source, difficultyName(run)].filter(Boolean).join(' · ');
}
