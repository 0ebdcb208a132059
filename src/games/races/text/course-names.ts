// The courses' names. The title screen shows them, so this file loads no content.

import { msg, t, type Text } from '@/engine/i18n/messages';

/** In the order of `COURSES`. */
export const COURSE_NAMES: readonly Text[] = [
  msg('Harbour Run'),
  msg('Buoy Dance'),
  msg('The Wheel'),
  msg('Riptide'),
  msg('Eddy Hop'),
  msg('Maelstrom'),
  msg('Dry Gulch'),
  msg('Rattler'),
  msg('Quarry Rim'),
  msg('Live Wire'),
  msg('Static'),
  msg('Coil'),
  msg('Labyrinth'),
  msg('Black Teeth'),
  msg('The Keep'),
  msg('Black Ice'),
  msg('Skater'),
  msg('Frozen Lake'),
  msg('Sunward'),
  msg('Shade to Shade'),
  msg('Corona'),
  msg('Event Horizon'),
  msg('Tidal'),
  msg('Last Light'),
];

/** Courses count from 1. */
export function courseName(course: number): string {
  return COURSE_NAMES[course - 1]?.() ?? '';
}

export function dailyName(date: string): string {
  return t('Daily {date}', { date });
}

/** The name of whatever a race, or its link, is flown on. */
export function venueName({ course = 1, day, design }: { course?: number; day?: string; design?: unknown }): string {
  if (day) return dailyName(day);
  return design ? t('Drawn course') : courseName(course);
}
