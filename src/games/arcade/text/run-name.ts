// Says which run a run is.

import { msg, t, type Text } from '@/engine/i18n/messages';
import type { ArcadeLevel } from '../content/levels';
import { hasGivenSeed, isDaily, LINKED_SOURCE, type RunIdentity } from '../sim/run-identity';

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

/** Its kind, with its date or seed, and its level. */
export function runName(run: RunIdentity): string {
  const source = sourceName(run);
  const kinds = run.endless ? [t('Endless'), source] : [source ?? t('Run')];
  return [...kinds, LEVEL_NAME_TEXT[run.level]()].filter(Boolean).join(' · ');
}
