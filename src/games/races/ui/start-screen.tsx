// The races' start screen: a cup or the daily courses, one of its six, and the rivals.

import { CalendarDays, Crown, Flag, Medal as MedalIcon, Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { describeSaveInLine, type GameMeta } from '@/engine/game/meta';
import { formatLap } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { useDailyClock } from '@/engine/ui/daily-clock';
import { ErrorNotice } from '@/engine/ui/menu';
import { RIVAL_CLASSES } from '@/space/content/rivals';
import { worldAt } from '@/space/content/worlds';
import { StartButtons } from '@/space/hud/start-buttons';
import { RIVAL_LEVEL_NAMES } from '@/space/text/racers';
import { worldName } from '@/space/text/world-names';
import { WorldPicture } from '@/space/world-picture/world-picture';
import { CUPS } from '../content/courses';
import { courseOf, currentCourse, type CourseId } from '../content/rulesets';
import {
  bestGhostOf,
  COURSES_PER_CUP,
  coursesInCup,
  cupMedalOf,
  cupOf,
  DAYS_OFFERED,
  hasBeatenAt,
  isChosenRace,
  raceProgress,
  winsInCup,
  type Venue,
} from '../save/progress';
import { dailyDesign } from '../sim/design/daily';
import { medalFor } from '../sim/state';
import { trackOf } from '../sim/track';
import { courseName, venueName } from '../text/course-names';
import { CUP_TEXT, cupPrizeName, describeCourseKind, MEDAL_TEXT, RACE_ADVICE, RIVAL_DIFFICULTIES } from '../text/races';
import { CourseMap, DailyBest, MedalTimes } from './components';
import { chooseCourse, chooseDay, chosenVenue, dailyVenue } from './venues';

function courseAt({ course, day }: Venue): CourseId {
  return { ...currentCourse(course), design: day ? dailyDesign(day) : undefined };
}

function dayName(days: number): string {
  return t('{days, plural, =0 {Today} =1 {Yesterday} other {# days ago}}', { days });
}

function CourseTile({ venue, name, onPress }: { venue: Venue; name: string; onPress: () => void }): VNode {
  const { value: profile } = useHost().profile;
  const [progress, chosen, course] = [raceProgress.read(profile), chosenVenue(profile), courseAt(venue)];
  const medal = venue.day ? undefined : medalFor(course, bestGhostOf(progress, venue)?.ticks ?? Infinity);
  const won = hasBeatenAt(progress, venue, progress.rivals);
  return (
    <Button
      class="tile"
      description={[medal && MEDAL_TEXT[medal].name(), won && t('won')].filter(Boolean).join(', ')}
      pressed={venue.course === chosen.course && venue.day === chosen.day}
      onPress={onPress}
    >
      <WorldPicture world={(course.design ?? courseOf(course)).world} size="small" />
      <CourseMap course={course} />
      <span>{name}</span>
      {medal && <MedalIcon class={`prize ${medal}`} />}
      {won && <Crown class="crown" />}
    </Button>
  );
}

function CupTabs({ venue }: { venue: Venue }): VNode {
  const host = useHost();
  const progress = raceProgress.read(host.profile.value);
  return (
    <div class="tabs" role="group" aria-label={t('Cup')}>
      {CUPS.map((id, cup) => {
        const prize = cupMedalOf(progress, cup);
        return (
          <Button
            key={id}
            class="tab"
            label={CUP_TEXT[id].name()}
            description={prize && cupPrizeName(prize)}
            pressed={!venue.day && cup === cupOf(venue.course)}
            onPress={() => chooseCourse(host, cup * COURSES_PER_CUP + 1)}
          >
            <span>
              <Trophy class={prize ? `prize ${prize}` : ''} />
              {`${winsInCup(progress, cup, progress.rivals)}/${COURSES_PER_CUP}`}
            </span>
            {CUP_TEXT[id].short()}
          </Button>
        );
      })}
      <Button class="tab" pressed={venue.day !== undefined} onPress={() => chooseDay(host, 0)}>
        <span>
          <CalendarDays class={bestGhostOf(progress, dailyVenue(0)) ? '' : 'gold'} />
        </span>
        {t('Daily')}
      </Button>
    </div>
  );
}

export function RacesStartScreen({ meta }: { meta: GameMeta }): VNode {
  const host = useHost();
  useDailyClock();
  const { value: profile } = host.profile;
  const [progress, venue] = [raceProgress.read(profile), chosenVenue(profile)];
  const course = courseAt(venue);
  const [track, best] = [trackOf(course), bestGhostOf(progress, venue)];
  const kind = describeCourseKind(track, venue.day ? undefined : courseOf(course));
  const time = best ? t('best {time}', { time: formatLap(best.ticks) }) : t('no time yet');
  const head = host.saves.slots.value['races']?.state;
  const lines = [describeSaveInLine(meta.describeSave(head))];
  const saved = head === undefined ? undefined : { slot: 'races', lines, chosen: isChosenRace(head, progress, venue) };
  return (
    <section class="console race-start" aria-label={t('Races')}>
      <header>
        <div>
          <h1>{venueName(venue)}</h1>
          <p>{[worldName(track.world), kind, time].join(' · ')}</p>
        </div>
      </header>
      <div class="preview">
        <WorldPicture world={track.world} />
        <CourseMap course={course} whole />
        <p class="advice">{RACE_ADVICE[worldAt(track.world).key]()}</p>
        {venue.day ? <DailyBest ticks={best?.ticks} /> : <MedalTimes course={course} ticks={best?.ticks} />}
      </div>
      <CupTabs venue={venue} />
      <div class="course-grid" role="group" aria-label={t('Course')}>
        {venue.day
          ? Array.from({ length: DAYS_OFFERED }, (_, ago) => (
              <CourseTile
                key={`day${ago}`}
                venue={dailyVenue(ago)}
                name={dayName(ago)}
                onPress={() => chooseDay(host, ago)}
              />
            ))
          : coursesInCup(cupOf(venue.course)).map((one) => (
              <CourseTile
                key={one}
                venue={{ course: one }}
                name={courseName(one)}
                onPress={() => chooseCourse(host, one)}
              />
            ))}
      </div>
      <div class="row rivals" role="group" aria-label={t('Rivals')}>
        {RIVAL_CLASSES.map((rivals) => (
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
