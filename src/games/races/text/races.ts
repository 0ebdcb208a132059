import { msg, t, type Text } from '@/engine/i18n/messages';
import type { Level } from '@/engine/sim/game';
import type { WorldKey } from '@/space/content/worlds';
import type { Course, CUPS, Medal } from '../content/courses';

export const CUP_TEXT: Readonly<Record<(typeof CUPS)[number], { name: Text; short: Text }>> = {
  harbour: { name: msg('Harbour Cup'), short: msg('Harbour') },
  storm: { name: msg('Storm Cup'), short: msg('Storm') },
  glass: { name: msg('Glass Cup'), short: msg('Glass') },
  ember: { name: msg('Ember Cup'), short: msg('Ember') },
};

/** `shortfall` is given the `seconds` by which a time missed the medal. */
export const MEDAL_TEXT: Readonly<Record<Medal, Record<'name' | 'award' | 'won' | 'shortfall', Text>>> = {
  gold: { name: msg('gold'), award: msg('gold medal'), won: msg('gold, won'), shortfall: msg('{seconds} s off gold') },
  silver: {
    name: msg('silver'),
    award: msg('silver medal'),
    won: msg('silver, won'),
    shortfall: msg('{seconds} s off silver'),
  },
  bronze: {
    name: msg('bronze'),
    award: msg('bronze medal'),
    won: msg('bronze, won'),
    shortfall: msg('{seconds} s off bronze'),
  },
};

export const RIVAL_DIFFICULTIES: Readonly<Record<Level, Text>> = {
  chill: msg('Easy rivals'),
  normal: msg('Fair rivals'),
  overload: msg('Hard rivals'),
};

/** What each world's law does to a race. */
export const RACE_ADVICE: Readonly<Record<WorldKey, Text>> = {
  anchorage: msg('Fly the rings in order. Their middles refill the turbo.'),
  undertow: msg('Ride a whirlpool for speed, unless it runs against you.'),
  dustfall: msg('Boulders block the canyon. Crashing on turbo costs hull.'),
  stormglass: msg('A fence flickers, then arcs. An arc stalls you.'),
  obsidian: msg('The ship turns slowly here. Brake for the pillars.'),
  rime: msg('The ship slides here, so turn early.'),
  cinder: msg('A flare stalls you, unless you are in a rock’s shade.'),
  eclipse: msg('Black holes pull you into the bends.'),
};

const COURSE_KINDS: Readonly<Record<Course['kind'], Text>> = {
  sprint: msg('sprint'),
  slalom: msg('slalom'),
  loop: msg('loop'),
};

export function describeCourseKind({ kind, laps }: Course): string {
  return laps > 1 ? t('{laps, plural, one {# lap} other {# laps}}', { laps }) : COURSE_KINDS[kind]();
}
