// The words of a run's mission card.

import { t } from '@/engine/i18n/messages';
import { describeFlagshipHint, type MissionText } from '@/space/text/mission';
import { worldAndLaw } from '@/space/text/worlds';
import type { ArcadeScene, Objective } from '../sim/scene';
import { WAVE_NAMES, type ArcadeState } from '../sim/state';
import { taskText } from './tasks';

type ObjectiveText = Pick<MissionText, 'step' | 'word'> & Partial<Pick<MissionText, 'next' | 'nextWord'>>;

function describeObjective(objective: Objective, { world, wave, sortie }: ArcadeState): ObjectiveText {
  const task = taskText(world).objective();
  switch (objective.id) {
    case 'lull':
      return {
        step: {
          assault: sortie?.ambush ? t('Ambush inbound') : t('Raiders inbound'),
          task,
          flagship: t('Flagship inbound'),
        }[wave],
        word: t('in {seconds} s', objective),
        next: t('Start the wave now'),
        nextWord: t('Start'),
      };
    case 'clearRaiders':
      return {
        step:
          wave === 'task' ? t('Clear the guards') : sortie?.ambush ? t('Break the ambush') : t('Destroy the raiders'),
        word: t('{count} left', objective),
      };
    case 'task':
      return { step: task, word: t('{done}/{total} · {seconds} s', objective) };
    case 'flagshipInbound':
      return { step: t('Flagship inbound'), word: t('arriving') };
    case 'duel':
      return describeFlagshipHint(objective.hint);
    case 'steer':
      return { step: t('Keep flying'), word: t('it blocks a ship that sits still') };
    case 'gather':
      return { step: t('Gather the salvage'), word: t('all clear') };
    case 'dock':
      return {
        step: t('Dock at the depot'),
        word: t('tug in {seconds} s', objective),
        next: t('Fly there'),
        nextWord: t('Fly'),
      };
    case 'lost':
      return { step: t('Ship lost'), word: '' };
  }
}

export function describeMission({ objective }: ArcadeScene, run: ArcadeState): MissionText {
  const now = WAVE_NAMES.indexOf(run.wave);
  return {
    next: t('Aim at the goal'),
    nextWord: t('Aim'),
    ...describeObjective(objective, run),
    details: worldAndLaw(run.world),
    track: [t('Fight'), taskText(run.world).name(), t('Flagship')].map((name, index) => ({
      name,
      state: index < now ? 'done' : index === now ? 'now' : 'ahead',
    })),
  };
}
