// The length of a minute's race as a link, and the time taken to check it.

import { bundle } from '../../scripts/bundle';
import { writeLink } from '@/shell/links/link-format';
import { challengeResultOfRace } from '@/games/races/save/challenge-link';
import { jitteryRace } from '@tests/games/races/jittery-race';
import { median } from './ranks';
import { browser, report, site } from './rig';
import { GAME_RULES } from '@tests/games/game-rules';

const PAGES = 5;
/** Opening a page starts the process for the next, which would otherwise take one of two cores during the reading. */
const SETTLING_MILLISECONDS = 1000;

export async function measureLinks() {
  const link = site.url + writeLink(challengeResultOfRace(jitteryRace()), 'A pilot', GAME_RULES.races);
  const content = await bundle('tests/bench/links.page.ts');
  const times = [];
  while (times.length < PAGES) {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    await page.waitForTimeout(SETTLING_MILLISECONDS);
    times.push(await page.evaluate((text) => timeLink(text), link));
    await page.close();
  }
  report('A 60 s race by stick, as a link', link.length, '', 1000);
  report('Checking that link, median', median(times), 'ms', 200);
}
