import { msg, t, type Text } from '@/engine/i18n/messages';
import { ARCADE_LEVELS, LADDER, type ArcadeLevel } from '../content/levels';
import type { Plan } from '../save/progress';
import { RECORD_KEYS, rungRecordKey, RUNGS, seededRunOfRecord, sortieRecordKey } from '../save/records';
import { difficultyName, LEVEL_NAME_TEXT, runName } from './run-name';

export const LEVEL_TEXT: Readonly<Record<ArcadeLevel, { name: Text; description: Text }>> = {
  chill: { name: LEVEL_NAME_TEXT.chill, description: msg('Room for error') },
  normal: { name: LEVEL_NAME_TEXT.normal, description: msg('A fair fight') },
  overload: { name: LEVEL_NAME_TEXT.overload, description: msg('For a steady hand') },
  meltdown: { name: LEVEL_NAME_TEXT.meltdown, description: msg('No mercy') },
};

export const RUN_KIND_TEXT: Readonly<Record<Plan['kind'], { name: Text; description: Text }>> = {
  run: { name: msg('Run'), description: msg('Free eight worlds, by a route that you choose') },
  sortie: { name: msg('Sortie'), description: msg('Three worlds, in about ten minutes') },
  daily: { name: msg('Daily'), description: msg('Eight worlds, dealt afresh each day') },
  typed: { name: msg('Seed'), description: msg('Eight worlds, dealt from a word that you can share') },
  endless: { name: msg('Endless'), description: msg('The worlds come round again, ever harder') },
};

export function describeNextDaily(minutesLeft: number): string {
  const left = { hours: Math.floor(minutesLeft / 60), minutes: minutesLeft % 60 };
  return left.hours > 0
    ? t('One run for everyone. The next is in {hours} h {minutes} min.', left)
    : t('One run for everyone. The next is in {minutes} min.', left);
}

export function recordName(key: string): string {
  const seeded = seededRunOfRecord(key);
  if (seeded) return seeded.ruleset === 'original' ? t('{run} · old rules', { run: runName(seeded) }) : runName(seeded);
  if (key === RECORD_KEYS.endless) return RUN_KIND_TEXT.endless.name();
  const rung = RUNGS.find((one) => rungRecordKey(one) === key);
  if (rung) return difficultyName({ level: LADDER.level, rung });
  const sortieLevel = ARCADE_LEVELS.find((one) => sortieRecordKey(one) === key);
  if (sortieLevel) return t('Sortie · {level}', { level: LEVEL_NAME_TEXT[sortieLevel]() });
  const level = ARCADE_LEVELS.find((one) => RECORD_KEYS[one] === key);
  return level ? LEVEL_TEXT[level].name() : RUN_KIND_TEXT.daily.name();
}
