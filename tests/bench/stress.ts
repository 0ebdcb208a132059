// The stress fight's tick beside the bare loop's, at two scales, and its frame.

import { bundle } from '../../scripts/bundle';
import { browser, measureFight, report } from './rig';

export async function measureStress() {
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle('tests/bench/ticks.page.ts') });
  const [stress, bare, tenfold] = await page.evaluate('timeTicks()');
  await page.close();
  report('Stress tick', stress, 'ms');
  report('Bare loop', bare, 'ms');
  report('Stress tick / bare loop', stress / bare, 'x', 2.5);
  report('Stress tick at scale 10', tenfold, 'ms');
  report('Scale 10 / scale 1', tenfold / stress, 'x', 13);
  await measureFight('Stress, zoomed out', 'stress', 400, { zoomedOut: true });
}
