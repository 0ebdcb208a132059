import { msg, t, type Text } from '@/engine/i18n/messages';
import type { RivalClass } from '@/space/content/rivals';
import type { WorldKey } from '@/space/content/worlds';
import type { Course, CUPS, Medal } from '../content/courses';
import type { CupPrize } from '../save/progress';
import type { Track } from '../sim/track-parts';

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

export function cupPrizeName(prize: CupPrize): string {
  return prize === 'ribbon' ? t('ribbon') : MEDAL_TEXT[prize].name();
}

export const RIVAL_DIFFICULTIES: Readonly<Record<RivalClass, Text>> = {
  cadet: msg({ id: 'Gentle (rivals)', message: 'Gentle' }),
  chill: msg({ id: 'Easy (rivals)', message: 'Easy' }),
  normal: msg({ id: 'Fair (rivals)', message: 'Fair' }),
  overload: msg({ id: 'Hard (rivals)', message: 'Hard' }),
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

export function describeLaps({ line, laps }: Track): string {
  return line.loop ? t('{laps, plural, one {# lap} other {# laps}}', { laps }) : t('sprint');
}

/** A daily course has no row. */
export function describeCourseKind(track: Track, row: Course | undefined): string {
  return row?.kind === 'slalom' ? t('slalom') : describeLaps(track);
}
