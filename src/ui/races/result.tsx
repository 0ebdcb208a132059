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
import { COURSES_PER_CUP, coursesOf, cupOf, hasBeaten } from './honours';
import { Targets } from './parts';

const SECTORS = 3;

/** Ticks lost to the ghost in each third of the course. */
function sectorGaps(state: RaceState, { splits: theirs }: Ghost): number[] {
  const mine = splitsOf(state);
  const behind = (sector: number): number => {
    const index = Math.round((mine.length * sector) / SECTORS) - 1;
    return (mine[index] ?? 0) - (theirs[index] ?? 0);
  };
  return Array.from({ length: SECTORS }, (_, sector) => behind(sector + 1) - behind(sector));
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
        {ghost.splits.length === splitsOf(state).length && sectorGaps(state, ghost).map(gap)}
      </p>
    </div>
  );
}

export function Result({ shell, state }: ScreenProps & { state: RaceState }): VNode {
  const { course, place, ghost, level } = state;
  const { value: profile } = shell.profile;
  const ticks = place === null ? Infinity : clockOf(state);
  const record = shell.launcher.newRecord.value;
  const cup = cupOf(course);
  const wins = coursesOf(cup).filter((one) => hasBeaten(profile, one, level)).length;
  return (
    <section class="console podium" aria-label="Result">
      <div class="outcome">
        <h1 class={place === 1 ? 'gold' : ''}>{place === null ? 'Out of time' : placeName(place)}</h1>
        <p>{`${courseAt(course).name} · ${RIVAL_LEVELS[level].name}`}</p>
        {place !== null && <strong class={medalFor(course, ticks) ?? ''}>{formatLap(ticks)}</strong>}
        {record && <p class="gold">New record</p>}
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
          <Button class="wide" description="The next course" action="next" onPress={() => shell.act('next')}>
            <ChevronsRight /> Next
          </Button>
        </div>
        <div class="row">
          <Button class="wide primary" action="retry" focused onPress={() => shell.act('retry')}>
            <ICONS.retry /> Retry
          </Button>
          {place !== null && state.rules === RULES_VERSION && <ShareButton shell={shell} feat={featOfRace(state)} />}
        </div>
      </nav>
      <Trouble shell={shell} />
    </section>
  );
}
