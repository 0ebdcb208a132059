// The end of a race: the place, the time against the medals and the ghost, and where the time went.

import { ChevronsRight, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { CUPS } from '../content/courses';
import { courseOf } from '../content/rulesets';
import { RIVAL_LEVELS } from '@/space/content/rivals';
import type { Ghost } from '@/engine/sim/game';
import { RULES_VERSION } from '../sim/version';
import { raceClockTicks, medalFor, splitsOf, type RaceState } from '../sim/state';
import { challengeResultOfRace } from '../save/challenge-link';
import { Button } from '@/engine/ui/button';
import { formatGap, formatLap, formatPlace } from '@/engine/i18n/format';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { ShareButton } from '@/engine/ui/challenge-widgets';
import { ReplayButton } from '@/engine/ui/replay-button';
import { BackButton, ErrorNotice, type ScreenProps } from '@/engine/ui/menu';
import { COURSES_PER_CUP, cupOf, raceProgress, winsInCup } from '../save/progress';
import { MedalAward, MedalTimes } from './components';

const SECTORS = ['Start', 'Middle', 'End'];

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
  const gap = (ticks: number): VNode => <b class={ticks > 0 ? 'behind' : 'ahead'}>{formatGap(ticks)}</b>;
  return (
    <div class="ghost-comparison">
      <p>
        <span>{`${ghost.name || 'Your best'}${ghost.verified ? '' : ', unverified'}`}</span>
        {gap(raceClockTicks(state) - ghost.ticks)}
      </p>
      <p aria-label="By thirds of the course">
        {ghost.splits.length === splitsOf(state).length &&
          sectorGaps(state, ghost).map((ticks, sector) => (
            <small key={sector}>
              {SECTORS[sector]} {gap(ticks)}
            </small>
          ))}
      </p>
    </div>
  );
}

function NextOrRetryButton({ host, action, main }: ScreenProps & { action: 'next' | 'retry'; main?: boolean }): VNode {
  return (
    <Button
      class={main ? 'wide primary' : 'wide'}
      description={action === 'next' ? 'The next course' : undefined}
      action={action}
      focused={main}
      onPress={() => host.act(action)}
    >
      {action === 'next' ? <ChevronsRight /> : <ACTION_ICONS.retry />}
      {action === 'next' ? 'Next' : 'Retry'}
    </Button>
  );
}

export function RaceResultScreen({ host, state }: ScreenProps & { state: RaceState }): VNode {
  const { course, place, ghost, level } = state;
  const progress = raceProgress.read(host.profile.value);
  const ticks = place === null ? Infinity : raceClockTicks(state);
  const record = host.session.newRecord.value;
  const cup = cupOf(course);
  const wins = winsInCup(progress, cup, level);
  // A winner wants the next course, and anyone else another go.
  const [main, other] = place === 1 ? (['next', 'retry'] as const) : (['retry', 'next'] as const);
  return (
    <section class="console race-result" aria-label="Result">
      <div class="outcome">
        <h1 class={place === 1 ? 'gold' : ''}>{place === null ? 'Out of time' : formatPlace(place)}</h1>
        <p>{`${courseOf(state).name} · ${RIVAL_LEVELS[level].name}`}</p>
        {place !== null && <strong class={medalFor(state, ticks) ?? ''}>{formatLap(ticks)}</strong>}
        {record && <p class="gold">New record</p>}
        {place !== null && <MedalAward course={state} ticks={ticks} />}
      </div>
      <div class="race-details">
        <MedalTimes course={state} ticks={ticks} />
        {ghost && place !== null && <GhostComparison state={state} ghost={ghost} />}
        <p class={wins === COURSES_PER_CUP ? 'cup gold' : 'cup'}>
          <Trophy />
          {`${CUPS[cup]}: ${wins === COURSES_PER_CUP ? 'won' : `${wins} of ${COURSES_PER_CUP} won`}`}
        </p>
      </div>
      <nav>
        <div class="row">
          <BackButton>Courses</BackButton>
          <ReplayButton compact />
          <NextOrRetryButton host={host} action={other} />
        </div>
        <div class="row">
          <NextOrRetryButton host={host} action={main} main />
          {place !== null && state.rules === RULES_VERSION && <ShareButton result={challengeResultOfRace(state)} />}
        </div>
      </nav>
      <ErrorNotice />
    </section>
  );
}
