// The races' start screen: a cup, one of its six courses, and the rivals.

import { Crown, Medal as MedalIcon, Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { CUPS } from '../content/courses';
import { courseOf, currentCourse } from '../content/rulesets';
import { RIVAL_LEVELS } from '@/space/content/rivals';
import { worldAt } from '@/space/content/worlds';
import { LEVEL_NAMES, type Level } from '@/engine/sim/game';
import { medalFor } from '../sim/state';
import { Button } from '@/engine/ui/button';
import { formatLap } from '@/engine/i18n/format';
import { BackButton, ErrorNotice, type ScreenProps } from '@/engine/ui/menu';
import { raceAdviceFor } from './world-advice';
import {
  bestGhostOf,
  COURSES_PER_CUP,
  coursesInCup,
  cupOf,
  hasBeaten,
  cupMedalOf,
  raceProgress,
  winsInCup,
} from '../save/progress';
import { CourseMap, MedalTimes } from './components';
import { useHost } from '@/engine/game/host';

const DIFFICULTY_LABELS: Record<Level, string> = {
  chill: 'Easy rivals',
  normal: 'Fair rivals',
  overload: 'Hard rivals',
};

function CourseTile({ host, course }: ScreenProps & { course: number }): VNode {
  const { value: profile } = host.profile;
  const progress = raceProgress.read(profile);
  const { name } = courseOf(currentCourse(course));
  const medal = medalFor(currentCourse(course), bestGhostOf(progress, course)?.ticks ?? Infinity);
  const won = hasBeaten(progress, course, progress.rivals);
  return (
    <Button
      class="tile"
      description={[medal, won && 'won'].filter(Boolean).join(', ')}
      pressed={course === (profile.courses['races'] ?? 1)}
      onPress={() => host.startScreens.chooseCourse('races', course)}
    >
      <CourseMap course={currentCourse(course)} />
      <span>{name}</span>
      {medal && <MedalIcon class={`prize ${medal}`} />}
      {won && <Crown class="crown" />}
    </Button>
  );
}

export function RacesStartScreen(): VNode {
  const host = useHost();
  const { value: profile } = host.profile;
  const progress = raceProgress.read(profile);
  const course = profile.courses['races'] ?? 1;
  const { name, world, kind, laps } = courseOf(currentCourse(course));
  const [cup, best] = [cupOf(course), bestGhostOf(progress, course)];
  return (
    <section class="console race-start" aria-label="Races">
      <header>
        <div>
          <h1>{name}</h1>
          <p>{`${worldAt(world).name} · ${laps > 1 ? `${laps} laps` : kind} · ${best ? `best ${formatLap(best.ticks)}` : 'no time yet'}`}</p>
        </div>
      </header>
      <div class="preview">
        <CourseMap course={currentCourse(course)} whole />
        <p class="advice">{raceAdviceFor(world)}</p>
        <MedalTimes course={currentCourse(course)} ticks={best?.ticks} />
      </div>
      <div class="tabs" role="group" aria-label="Cup">
        {CUPS.map((title, index) => {
          const medal = cupMedalOf(progress, index);
          return (
            <Button
              key={title}
              class="tab"
              label={title}
              description={medal ?? undefined}
              pressed={index === cup}
              onPress={() => host.startScreens.chooseCourse('races', index * COURSES_PER_CUP + 1)}
            >
              <span>
                <Trophy class={medal ? `prize ${medal}` : ''} />
                {`${winsInCup(progress, index, progress.rivals)}/${COURSES_PER_CUP}`}
              </span>
              {title.replace(' Cup', '')}
            </Button>
          );
        })}
      </div>
      <div class="course-grid" role="group" aria-label="Course">
        {coursesInCup(cup).map((one) => (
          <CourseTile key={one} host={host} course={one} />
        ))}
      </div>
      <div class="row rivals" role="group" aria-label="Rivals">
        {LEVEL_NAMES.map((rivals) => (
          <Button
            key={rivals}
            class="tile"
            pressed={rivals === progress.rivals}
            onPress={() => host.configure(raceProgress.write(profile, { rivals }))}
          >
            {RIVAL_LEVELS[rivals].name}
            <small>{DIFFICULTY_LABELS[rivals]}</small>
          </Button>
        ))}
      </div>
      <nav>
        <BackButton />
        <Button class="wide primary" action="start" focused onPress={() => host.act('start')}>
          <Play /> Start
        </Button>
      </nav>
      <ErrorNotice />
    </section>
  );
}
