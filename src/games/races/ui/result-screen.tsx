// The end of a race: the place, the time against the medals and the ghost, and where the time went.

import { ChevronsRight, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { CUPS } from '../content/courses';
import { raceClockTicks, medalFor, type RaceState } from '../sim/state';
import { challengeResultOfRace, makesChallenge } from '../save/challenge-link';
import { ActionButton } from '@/engine/ui/action-button';
import { formatLap, formatPlace } from '@/engine/i18n/format-quantities';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { ShareButton } from '@/engine/ui/challenge-widgets';
import { ReplayButton } from '@/engine/ui/replay-button';
import { BackButton, ErrorNotice } from '@/engine/ui/menu';
import { bestGhostOf, COURSES_PER_CUP, cupOf, raceProgress, winsInCup } from '../save/progress';
import { CourseMap, DailyBest, MedalAward, MedalTimes } from './components';
import { GhostComparison } from './ghost-comparison';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { RIVAL_LEVEL_NAMES } from '@/space/text/racers';
import { venueName } from '../text/course-names';
import { CUP_TEXT } from '../text/races';

function NextOrRetryButton({ action, main }: { action: 'next' | 'retry'; main?: boolean }): VNode {
  const next = action === 'next';
  const description = next ? t('The next course') : undefined;
  return (
    <ActionButton class={main ? 'wide primary' : 'wide'} description={description} action={action} focused={main}>
      {next ? <ChevronsRight /> : <ACTION_ICONS.retry />}
      {next ? t('Next') : t('Retry')}
    </ActionButton>
  );
}

function CupTally({ state: { course, level } }: { state: RaceState }): VNode {
  const cup = cupOf(course);
  const wins = winsInCup(raceProgress.read(useHost().profile.value), cup, level);
  const tally = { cup: CUP_TEXT[rowAt(CUPS, cup + 1, 'cup')].name(), wins, total: COURSES_PER_CUP };
  return (
    <p class={wins === COURSES_PER_CUP ? 'cup gold' : 'cup'}>
      <Trophy />
      {wins === COURSES_PER_CUP ? t('{cup}: won', tally) : t('{cup}: {wins} of {total} won', tally)}
    </p>
  );
}

export function RaceResultScreen({ state }: { state: RaceState }): VNode {
  const host = useHost();
  const { place, ghost, level } = state;
  // A daily course has no medals, no cup and no next course. It has a best of its own.
  const numbered = !state.design;
  const best = state.day ? bestGhostOf(raceProgress.read(host.profile.value), state) : undefined;
  const ticks = place === null ? Infinity : raceClockTicks(state);
  const record = host.session.newRecord.value;
  // A winner wants the next course, and anyone else another go.
  const [main, other] = place === 1 && numbered ? (['next', 'retry'] as const) : (['retry', 'next'] as const);
  return (
    <section class="console race-result" aria-label={t('Result')}>
      <div class="outcome">
        <h1 class={place === 1 ? 'gold' : ''}>{place === null ? t('Out of time') : formatPlace(place)}</h1>
        <p>{`${venueName(state)} · ${RIVAL_LEVEL_NAMES[level]()}`}</p>
        {place !== null && <strong class={numbered ? medalFor(state, ticks) : undefined}>{formatLap(ticks)}</strong>}
        {record && <p class="gold">{t('New record')}</p>}
        {numbered && place !== null && <MedalAward course={state} ticks={ticks} />}
        {!numbered && (
          <div class="daily-map">
            <CourseMap course={state} />
          </div>
        )}
      </div>
      <div class="race-details">
        {numbered && <MedalTimes course={state} ticks={ticks} />}
        {ghost && place !== null && <GhostComparison state={state} ghost={ghost} />}
        {numbered ? <CupTally state={state} /> : <DailyBest ticks={best?.ticks} />}
      </div>
      <nav>
        <div class="row">
          <BackButton>{t('Courses')}</BackButton>
          <ReplayButton compact />
          {numbered && <NextOrRetryButton action={other} />}
        </div>
        <div class="row">
          <NextOrRetryButton action={main} main />
          {makesChallenge(state) && <ShareButton result={challengeResultOfRace(state)} />}
        </div>
      </nav>
      <ErrorNotice />
    </section>
  );
}
