import { t } from '@/engine/i18n/messages';
import { LIVES_FOR_STARS, STARS_FOR_TOWER, TOUR, towersWithheldAt } from '../content/tour';
import { minBy } from '@/engine/sim/vector';
import { TOUR_NAMES } from './maps';
import { TOWER_TEXT } from './units';

/** What it takes to better `won` stars on a map. */
export function nextStarText(won: number): string {
  const lives = LIVES_FOR_STARS[won];
  if (lives === undefined) return t('All three stars won');
  if (won === 0) return t('Hold every wave for a star');
  return t('Keep {lives} lives for {stars} stars', { lives, stars: won + 1 });
}

/** The next thing that stars will open. Of a tower and a map that open together, it names the tower. */
export function nextOpeningText(stars: number): string {
  const tower = minBy(towersWithheldAt(stars), (kind) => STARS_FOR_TOWER[kind]);
  const map = TOUR.find(({ starsToOpen }) => starsToOpen > stars);
  if (!map) return t('Every map and tower is open');
  if (tower && STARS_FOR_TOWER[tower] <= map.starsToOpen)
    return t('{count, plural, one {# more star opens the {tower} tower} other {# more stars open the {tower} tower}}', {
      count: STARS_FOR_TOWER[tower] - stars,
      tower: TOWER_TEXT[tower].name(),
    });
  return t('{count, plural, one {# more star opens {map}} other {# more stars open {map}}}', {
    count: map.starsToOpen - stars,
    map: TOUR_NAMES[map.id](),
  });
}
