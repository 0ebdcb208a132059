// The pieces that the races' screens share.

import { Award as AwardIcon, CalendarDays, Medal as MedalIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import '@/space/shop/console-frame.css';
import './screens.css';
import './large-screens.css';
import { courseOf, type CourseId } from '../content/rulesets';
import { NO_HAZARDS } from '@/space/content/base-rules';
import type { Point } from '@/engine/sim/vector';
import { gravityWellOf } from '@/space/sim/currents';
import { centreLineOf } from '../sim/centre-line';
import { medalFor, medalTicks } from '../sim/state';
import { trackOf } from '../sim/track';
import { formatHundredths, formatLap, gapHundredths } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { MEDAL_TEXT } from '../text/races';

const MEDALS = ['bronze', 'silver', 'gold'] as const;

function dotsPath(things: readonly Point[]): string {
  return things.map(({ x, y }) => `M${Math.round(x)} ${Math.round(-y)}h0`).join('');
}

function renderCourseMap(course: CourseId, whole: boolean): VNode {
  // A tile needs only the line, and a numbered course's rocks are slow to place.
  const line = course.design ? trackOf(course).line : centreLineOf(courseOf(course));
  const points = Array.from({ length: 81 }, (_, index) => line.at(index / 80));
  const [width = 0, height = 0] = (['x', 'y'] as const).map(
    (axis) => Math.max(...points.map((point) => Math.abs(point[axis]))) + line.metres / 22,
  );
  const { lap = [], rocks = [], pads = [], hazards = NO_HAZARDS } = whole ? trackOf(course) : {};
  return (
    <svg class="course-map" viewBox={`${-width} ${-height} ${2 * width} ${2 * height}`} aria-hidden="true">
      {hazards.gyres.map(({ x, y, radius, halfWidth }) => (
        <circle key={x} class="current" cx={x} cy={-y} r={radius} stroke-width={halfWidth * 1.6} />
      ))}
      {[...hazards.holes.map(gravityWellOf), ...hazards.fences].map(({ x, y, radius }) => (
        <circle key={x} class="danger" cx={x} cy={-y} r={radius} />
      ))}
      <path class="rocks" d={dotsPath(rocks)} />
      <path class="way" d={`M${points.map(({ x, y }) => `${Math.round(x)} ${Math.round(-y)}`).join('L')}`} />
      <path class="rings" d={dotsPath(lap)} />
      <path class="pads" d={dotsPath(pads)} />
      <path class="first" d={dotsPath(points.slice(0, 1))} />
    </svg>
  );
}

/** A course from above. `whole` adds its rings, rocks and hazards to its line. */
export function CourseMap({ course, whole = false }: { course: CourseId; whole?: boolean }): VNode {
  return useMemo(() => renderCourseMap(course, whole), [course.ruleset, course.course, course.design, whole]);
}

/** The medal that a time has won, and how far it was from the next. */
export function MedalAward({ course, ticks }: { course: CourseId; ticks: number }): VNode {
  const medal = medalFor(course, ticks);
  const next = MEDALS.find((one) => ticks > medalTicks(course, one));
  const seconds = next && formatHundredths(gapHundredths(ticks, medalTicks(course, next)));
  return (
    <div class={`award ${medal ?? 'none'}`}>
      <AwardIcon />
      <p>
        <b>{medal ? MEDAL_TEXT[medal].award() : t('No medal')}</b>
        {next && seconds && MEDAL_TEXT[next].shortfall({ seconds })}
      </p>
    </div>
  );
}

/** The three times to beat, each lit once `ticks` has beaten it. */
export function MedalTimes({ course, ticks = Infinity }: { course: CourseId; ticks?: number }): VNode {
  return (
    <p class="medal-times">
      {MEDALS.map((medal) => {
        const earned = ticks <= medalTicks(course, medal);
        return (
          <b key={medal} class={earned ? `${medal} earned` : medal}>
            <MedalIcon role="img" aria-label={MEDAL_TEXT[medal][earned ? 'won' : 'name']()} />
            {formatLap(medalTicks(course, medal)).slice(0, -1)}
          </b>
        );
      })}
    </p>
  );
}

/** The player's best on a daily course. */
export function DailyBest({ ticks }: { ticks: number | undefined }): VNode {
  return (
    <p class="medal-times">
      <b class={ticks === undefined ? '' : 'gold earned'}>
        <CalendarDays />
        {ticks === undefined ? t('A new course every day') : t('Best of the day: {time}', { time: formatLap(ticks) })}
      </b>
    </p>
  );
}
