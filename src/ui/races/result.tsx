// The end of a race: the place, the time against the medals and the ghost, and where the time went.

import { ChevronsRight, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { courseAt, CUPS, RIVAL_LEVELS } from '../../content/courses';
import type { Ghost } from '../../core/game';
import { RULES_VERSION } from '../../core/version';
import { clockOf, medalFor, splitsOf, type RaceState } from '../../modes/races/state';
import { featOfRace } from '../../saves/link-race';
import { Button } from '../button';
import { formatGap, formatLap, placeName } from '../format';
import { ICONS } from '../icons';
import { ShareButton } from '../links/result';
import { ReplayButton } from '../replay/button';
import { BackButton, Trouble, type ScreenProps } from '../screens/parts';
import { COURSES_PER_CUP, cupOf, winsIn } from './honours';
import { Award, Targets } from './parts';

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

function Against({ state, ghost }: { state: RaceState; ghost: Ghost }): VNode {
  const gap = (ticks: number): VNode => <b class={ticks > 0 ? 'behind' : 'ahead'}>{formatGap(ticks)}</b>;
  return (
    <div class="against">
      <p>
        <span>{`${ghost.name || 'Your best'}${ghost.verified ? '' : ', unverified'}`}</span>
        {gap(clockOf(state) - ghost.ticks)}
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

function Onward({ shell, action, main }: ScreenProps & { action: 'next' | 'retry'; main?: boolean }): VNode {
  return (
    <Button
      class={main ? 'wide primary' : 'wide'}
      description={action === 'next' ? 'The next course' : undefined}
      action={action}
      focused={main}
      onPress={() => shell.act(action)}
    >
      {action === 'next' ? <ChevronsRight /> : <ICONS.retry />}
      {action === 'next' ? 'Next' : 'Retry'}
    </Button>
  );
}

export function Result({ shell, state }: ScreenProps & { state: RaceState }): VNode {
  const { course, place, ghost, level } = state;
  const { value: profile } = shell.profile;
  const ticks = place === null ? Infinity : clockOf(state);
  const record = shell.launcher.newRecord.value;
  const cup = cupOf(course);
  const wins = winsIn(profile, cup, level);
  // A winner wants the next course, and anyone else another go.
  const [main, other] = place === 1 ? (['next', 'retry'] as const) : (['retry', 'next'] as const);
  return (
    <section class="console podium" aria-label="Result">
      <div class="outcome">
        <h1 class={place === 1 ? 'gold' : ''}>{place === null ? 'Out of time' : placeName(place)}</h1>
        <p>{`${courseAt(course).name} · ${RIVAL_LEVELS[level].name}`}</p>
        {place !== null && <strong class={medalFor(course, ticks) ?? ''}>{formatLap(ticks)}</strong>}
        {record && <p class="gold">New record</p>}
        {place !== null && <Award course={course} ticks={ticks} />}
      </div>
      <div class="account">
        <Targets course={course} ticks={ticks} />
        {ghost && place !== null && <Against state={state} ghost={ghost} />}
        <p class={wins === COURSES_PER_CUP ? 'cup gold' : 'cup'}>
          <Trophy />
          {`${CUPS[cup]}: ${wins === COURSES_PER_CUP ? 'won' : `${wins} of ${COURSES_PER_CUP} won`}`}
        </p>
      </div>
      <nav>
        <div class="row">
          <BackButton shell={shell}>Courses</BackButton>
          <ReplayButton shell={shell} compact />
          <Onward shell={shell} action={other} />
        </div>
        <div class="row">
          <Onward shell={shell} action={main} main />
          {place !== null && state.rules === RULES_VERSION && <ShareButton shell={shell} feat={featOfRace(state)} />}
        </div>
      </nav>
      <Trouble shell={shell} />
    </section>
  );
}
