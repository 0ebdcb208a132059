// The words of a race's mission card.

import { t } from '@/engine/i18n/messages';
import type { FlightScene } from '@/space/sim/scene';
import type { MissionText } from '@/space/text/mission';
import { worldAndLaw } from '@/space/text/worlds';
import { currentLap } from '../sim/scene';
import type { RaceState } from '../sim/state';
import { trackOf } from '../sim/track';
import { venueName } from './course-names';

export function describeMission({ mission, world }: FlightScene, state: RaceState): MissionText {
  const { laps } = trackOf(state);
  const name = state.day ? t('Daily course') : venueName(state);
  const progress = mission.target ? name : t('Finished');
  return {
    step: state.race.racers[0]?.missed ? t('Missed: turn back') : progress,
    word: laps > 1 ? t('lap {lap} of {laps}', { lap: currentLap(state), laps }) : t('next ring'),
    next: t('No next step'),
    nextWord: '',
    details: worldAndLaw(world),
    track: [],
  };
}
