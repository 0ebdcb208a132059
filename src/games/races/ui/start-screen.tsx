// The races' start screen: a cup, one of its six courses, and the rivals.

import { Crown, Flag, Medal as MedalIcon, Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { CUPS } from '../content/courses';
import { courseOf, currentCourse } from '../content/rulesets';
import { worldAt } from '@/space/content/worlds';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { medalFor } from '../sim/state';
import { Button } from '@/engine/ui/button';
import { formatLap } from '@/engine/i18n/format-quantities';
import { ErrorNotice } from '@/engine/ui/menu';
import {
  bestGhostOf,
  COURSES_PER_CUP,
  coursesInCup,
  cupOf,
  hasBeaten,
  isChosenRace,
  cupMedalOf,
  raceProgress,
  winsInCup,
} from '../save/progress';
import { CourseMap, MedalTimes } from './components';
import { useHost } from '@/engine/game/host';
import { describeSaveInLine, type GameMeta } from '@/engine/game/meta';
import { StartButtons } from '@/space/hud/start-buttons';
import { t } from '@/engine/i18n/messages';
import { RIVAL_LEVEL_NAMES } from '@/space/text/racers';
import { worldName } from '@/space/text/world-names';
import { courseName } from '../text/course-names';
import { CUP_TEXT, describeCourseKind, MEDAL_TEXT, RACE_ADVICE, RIVAL_DIFFICULTIES } from '../text/races';
import { WorldPicture } from '@/space/world-picture/world-picture';

function CourseTile({ course }: { course: number }): VNode {
  const host = useHost();
  const { value: profile } = host.profile;
  const progress = raceProgress.read(profile);
  const medal = medalFor(currentCourse(course), bestGhostOf(progress, course)?.ticks ?? Infinity);
  const won = hasBeaten(progress, course, progress.rivals);
  return (
    <Button
      class="tile"
      description={[medal && MEDAL_TEXT[medal].name(), won && t('won')].filter(Boolean).join(', ')}
      pressed={course === (profile.courses['races'] ?? 1)}
      onPress={() => host.menus.chooseCourse('races', course)}
    >
      <WorldPicture world={courseOf(currentCourse(course)).world} size="small" />
      <CourseMap course={currentCourse(course)} />
      <span>{courseName(course)}</span>
      {medal && <MedalIcon class={`prize ${medal}`} />}
      {won && <Crown class="crown" />}
    </Button>
  );
}

export function RacesStartScreen({ meta }: { meta: GameMeta }): VNode {
  const host = useHost();
  const { value: profile } = host.profile;
  const progress = raceProgress.read(profile);
  const course = profile.courses['races'] ?? 1;
  const row = courseOf(currentCourse(course));
  const [cup, best] = [cupOf(course), bestGhostOf(progress, course)];
  const time = best ? t('best {time}', { time: formatLap(best.ticks) }) : t('no time yet');
  const head = host.saves.slots.value['races']?.state;
  const lines = [describeSaveInLine(meta.describeSave(head))];
  const saved = head === undefined ? undefined : { slot: 'races', lines, chosen: isChosenRace(head, progress, course) };
  return (
    <section class="console race-start" aria-label={t('Races')}>
      <header>
        <div>
          <h1>{courseName(course)}</h1>
          <p>{[worldName(row.world), describeCourseKind(row), time].join(' · ')}</p>
        </div>
      </header>
      <div class="preview">
        <WorldPicture world={row.world} />
        <CourseMap course={currentCourse(course)} whole />
        <p class="advice">{RACE_ADVICE[worldAt(row.world).key]()}</p>
        <MedalTimes course={currentCourse(course)} ticks={best?.ticks} />
      </div>
      <div class="tabs" role="group" aria-label={t('Cup')}>
        {CUPS.map((id, index) => {
          const medal = cupMedalOf(progress, index);
          return (
            <Button
              key={id}
              class="tab"
              label={CUP_TEXT[id].name()}
              description={medal && MEDAL_TEXT[medal].name()}
              pressed={index === cup}
              onPress={() => host.menus.chooseCourse('races', index * COURSES_PER_CUP + 1)}
            >
              <span>
                <Trophy class={medal ? `prize ${medal}` : ''} />
                {`${winsInCup(progress, index, progress.rivals)}/${COURSES_PER_CUP}`}
              </span>
              {CUP_TEXT[id].short()}
            </Button>
          );
        })}
      </div>
      <div class="course-grid" role="group" aria-label={t('Course')}>
        {coursesInCup(cup).map((one) => (
          <CourseTile key={one} course={one} />
        ))}
      </div>
      <div class="row rivals" role="group" aria-label={t('Rivals')}>
        {LEVEL_NAMES.map((rivals) => (
          <Button
            key={rivals}
            class="tile"
            pressed={rivals === progress.rivals}
            onPress={() => host.configure(raceProgress.write(profile, { rivals }))}
          >
            {RIVAL_LEVEL_NAMES[rivals]()}
            <small>{RIVAL_DIFFICULTIES[rivals]()}</small>
          </Button>
        ))}
      </div>
      <StartButtons
        meta={meta}
        saved={saved}
        begin={{ label: t('Start'), icon: saved ? Flag : Play, onPress: () => host.launcher.begin('races') }}
      />
      <ErrorNotice />
    </section>
  );
}
