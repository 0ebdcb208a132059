// The races' start screen: a cup, one of its six courses, and the rivals.

import { Crown, Medal as MedalIcon, Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { courseAt, CUPS, RIVAL_LEVELS } from '../../content/courses';
import { worldAt } from '../../content/worlds';
import { LEVEL_NAMES, type Level } from '../../core/game';
import { medalFor } from '../../modes/races/state';
import { Button } from '../button';
import { formatLap } from '../format';
import { BackButton, Trouble, type ScreenProps } from '../screens/parts';
import { adviceFor } from './advice';
import { bestOf, COURSES_PER_CUP, coursesOf, cupOf, hasBeaten, metalOf, winsIn } from './honours';
import { Outline, Targets } from './parts';

const DIFFICULTIES: Record<Level, string> = { chill: 'Easy rivals', normal: 'Fair rivals', overload: 'Hard rivals' };

function CourseTile({ shell, course }: ScreenProps & { course: number }): VNode {
  const { value: profile } = shell.profile;
  const { name } = courseAt(course);
  const medal = medalFor(course, bestOf(profile, course)?.ticks ?? Infinity);
  const won = hasBeaten(profile, course, profile.rivals);
  return (
    <Button
      class="tile"
      description={[medal, won && 'won'].filter(Boolean).join(', ')}
      pressed={course === (profile.courses['races'] ?? 1)}
      onPress={() => shell.lobby.chooseCourse('races', course)}
    >
      <Outline course={course} />
      <span>{name}</span>
      {medal && <MedalIcon class={`prize ${medal}`} />}
      {won && <Crown class="crown" />}
    </Button>
  );
}

export function Start({ shell }: ScreenProps): VNode {
  const { value: profile } = shell.profile;
  const course = profile.courses['races'] ?? 1;
  const { name, world, kind, laps } = courseAt(course);
  const [cup, best] = [cupOf(course), bestOf(profile, course)];
  return (
    <section class="console paddock" aria-label="Races">
      <header>
        <div>
          <h1>{name}</h1>
          <p>{`${worldAt(world).name} · ${laps > 1 ? `${laps} laps` : kind} · ${best ? `best ${formatLap(best.ticks)}` : 'no time yet'}`}</p>
        </div>
      </header>
      <div class="preview">
        <Outline course={course} whole />
        <p class="advice">{adviceFor(world)}</p>
        <Targets course={course} ticks={best?.ticks} />
      </div>
      <div class="tabs" role="group" aria-label="Cup">
        {CUPS.map((title, index) => {
          const metal = metalOf(profile, index);
          return (
            <Button
              key={title}
              class="tab"
              label={title}
              description={metal ?? undefined}
              pressed={index === cup}
              onPress={() => shell.lobby.chooseCourse('races', index * COURSES_PER_CUP + 1)}
            >
              <span>
                <Trophy class={metal ? `prize ${metal}` : ''} />
                {`${winsIn(profile, index, profile.rivals)}/${COURSES_PER_CUP}`}
              </span>
              {title.replace(' Cup', '')}
            </Button>
          );
        })}
      </div>
      <div class="circuits" role="group" aria-label="Course">
        {coursesOf(cup).map((one) => (
          <CourseTile key={one} shell={shell} course={one} />
        ))}
      </div>
      <div class="row rivals" role="group" aria-label="Rivals">
        {LEVEL_NAMES.map((rivals) => (
          <Button
            key={rivals}
            class="tile"
            pressed={rivals === profile.rivals}
            onPress={() => shell.configure({ rivals })}
          >
            {RIVAL_LEVELS[rivals].name}
            <small>{DIFFICULTIES[rivals]}</small>
          </Button>
        ))}
      </div>
      <nav>
        <BackButton shell={shell} />
        <Button class="wide primary" action="start" focused onPress={() => shell.act('start')}>
          <Play /> Start
        </Button>
      </nav>
      <Trouble shell={shell} />
    </section>
  );
}
