// Which course the start screen has chosen. A daily one follows the clock, so today's is always today's.

import type { GameHost } from '@/engine/game/host';
import type { Profile } from '@/engine/save/profile';
import { dateBefore } from '@/engine/ui/daily-clock';
import { DESIGN_COURSE } from '../content/rulesets';
import { raceProgress, type Venue } from '../save/progress';

export function dailyVenue(daysAgo: number): Venue {
  return { course: DESIGN_COURSE, day: dateBefore(daysAgo) };
}

export function chosenVenue(profile: Profile): Venue {
  const { daysAgo } = raceProgress.read(profile);
  return daysAgo === undefined ? { course: profile.courses['races'] ?? 1 } : dailyVenue(daysAgo);
}

export function chooseDay(host: GameHost, daysAgo: number | undefined): void {
  host.configure(raceProgress.write(host.profile.value, { daysAgo }));
}

export function chooseCourse(host: GameHost, course: number): void {
  if (raceProgress.read(host.profile.value).daysAgo !== undefined) chooseDay(host, undefined);
  host.menus.chooseCourse('races', course);
}
