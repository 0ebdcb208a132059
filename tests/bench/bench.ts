// Measures the production build, prints each figure beside its budget, and fails if one is over.

import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { bundle } from '../../scripts/bundle';
import { measureArcade } from './arcade';
import { measureCabinets } from './cabinets';
import { measureCampaign } from './campaign';
import { measureLinks } from './links';
import { measureReplays } from './replays';
import { browser, kilobytes, measureFight, PHONE, report, site } from './rig';

/** Holds back every script that the page does not name itself, and counts all else up to a button that works. */
async function measureTitle() {
  const page = await browser.newPage(PHONE);
  const html = readFileSync('dist/index.html', 'utf8');
  const fetched = new Set();
  await page.route('**/*', (route) => {
    const file = route.request().url().slice(site.url.length) || 'index.html';
    if (file.endsWith('.js') && !html.includes(file)) return undefined;
    fetched.add(file);
    return route.continue();
  });
  await page.goto(site.url, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByRole('button', { name: 'Auto pulse' }).waitFor();
  report('Gzipped before the title can be used', kilobytes([...fetched]), 'KB', 60);
  await page.close();
}

function measurePrecache() {
  const precached = [...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"(.+?)"/g)].map(([, url]) => url);
  report('Gzipped, all that is precached, with the worker', kilobytes([...precached, 'sw.js']), 'KB', 700);
}

async function measureTicks() {
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle('tests/bench/ticks.page.ts') });
  const { stress, bare } = await page.evaluate('timeTicks()');
  report('Stress tick', stress, 'ms');
  report('Bare loop', bare, 'ms');
  report('Stress tick / bare loop', stress / bare, 'x', 4);
  await page.close();
}

console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}\n`);
await measureTitle();
measurePrecache();
await measureTicks();
await measureArcade();
await measureFight('Stress, zoomed out', 'stress', 400, { zoomedOut: true });
await measureCabinets();
await measureCampaign();
await measureLinks();
await measureReplays();
await browser.close();
await site.stop();
