// The end of a race: the place, the time against the medals and the ghost, and where the time went.

import { ChevronsRight, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { CUPS } from '../content/courses';
import type { Ghost } from '@/engine/sim/game';
import { RULES_VERSION, raceClockTicks, medalFor, splitsOf, type RaceState } from '../sim/state';
import { challengeResultOfRace } from '../save/challenge-link';
import { ActionButton } from '@/engine/ui/action-button';
import { formatGap, formatLap, formatPlace } from '@/engine/i18n/format-quantities';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { ShareButton } from '@/engine/ui/challenge-widgets';
import { ReplayButton } from '@/engine/ui/replay-button';
import { BackButton, ErrorNotice } from '@/engine/ui/menu';
import { COURSES_PER_CUP, cupOf, raceProgress, winsInCup } from '../save/progress';
import { MedalAward, MedalTimes } from './components';
import { useHost } from '@/engine/game/host';
import { msg, t } from '@/engine/i18n/messages';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { RIVAL_LEVEL_NAMES } from '@/space/text/racers';
import { courseName } from '../text/course-names';
import { CUP_TEXT } from '../text/races';

const SECTORS = [msg({ id: 'Start (of a course)', message: 'Start' }), msg('Middle'), msg('End')];

/** Ticks lost to the ghost in each third of the course. */
function sectorGaps(state: RaceState, { splits: theirs }: Ghost): number[] {
  const mine = splitsOf(state);
  const behind = (sector: number): number => {
    const index = Math.round((mine.length * sector) / SECTORS.length) - 1;
    return (mine[index] ?? 0) - (theirs[index] ?? 0);
  };
  return SECTORS.map((_, sector) => behind(sector + 1) - behind(sector));
}

function GhostComparison({ state, ghost }: { state: RaceState; ghost: Ghost }): VNode {
  const name = ghost.name || t('Your best');
  const gap = (ticks: number): VNode => <b class={ticks > 0 ? 'behind' : 'ahead'}>{formatGap(ticks)}</b>;
  return (
    <div class="ghost-comparison">
      <p>
        <span>{ghost.verified ? name : t('{name}, unverified', { name })}</span>
        {gap(raceClockTicks(state) - ghost.ticks)}
      </p>
      <p aria-label={t('By thirds of the course')}>
        {ghost.splits.length === splitsOf(state).length &&
          sectorGaps(state, ghost).map((ticks, sector) => (
            <small key={sector}>
              {SECTORS[sector]?.()} {gap(ticks)}
            </small>
          ))}
      </p>
    </div>
  );
}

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

export function RaceResultScreen({ state }: { state: RaceState }): VNode {
  const host = useHost();
  const { course, place, ghost, level } = state;
  const progress = raceProgress.read(host.profile.value);
  const ticks = place === null ? Infinity : raceClockTicks(state);
  const record = host.session.newRecord.value;
  const cup = cupOf(course);
  const wins = winsInCup(progress, cup, level);
  const tally = { cup: CUP_TEXT[rowAt(CUPS, cup + 1, 'cup')].name(), wins, total: COURSES_PER_CUP };
  // A winner wants the next course, and anyone else another go.
  const [main, other] = place === 1 ? (['next', 'retry'] as const) : (['retry', 'next'] as const);
  return (
    <section class="console race-result" aria-label={t('Result')}>
      <div class="outcome">
        <h1 class={place === 1 ? 'gold' : ''}>{place === null ? t('Out of time') : formatPlace(place)}</h1>
        <p>{`${courseName(course)} · ${RIVAL_LEVEL_NAMES[level]()}`}</p>
        {place !== null && <strong class={medalFor(state, ticks) ?? ''}>{formatLap(ticks)}</strong>}
        {record && <p class="gold">{t('New record')}</p>}
        {place !== null && <MedalAward course={state} ticks={ticks} />}
      </div>
      <div class="race-details">
        <MedalTimes course={state} ticks={ticks} />
        {ghost && place !== null && <GhostComparison state={state} ghost={ghost} />}
        <p class={wins === COURSES_PER_CUP ? 'cup gold' : 'cup'}>
          <Trophy />
          {wins === COURSES_PER_CUP ? t('{cup}: won', tally) : t('{cup}: {wins} of {total} won', tally)}
        </p>
      </div>
      <nav>
        <div class="row">
          <BackButton>{t('Courses')}</BackButton>
          <ReplayButton compact />
          <NextOrRetryButton action={other} />
        </div>
        <div class="row">
          <NextOrRetryButton action={main} main />
          {place !== null && state.rules === RULES_VERSION && <ShareButton result={challengeResultOfRace(state)} />}
        </div>
      </nav>
      <ErrorNotice />
    </section>
  );
}
