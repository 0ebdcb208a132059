// What is fetched, and how soon a first visit on a slow line has a title and a scene, beside the bare page.

import { existsSync, readFileSync } from 'node:fs';
import { median } from './ranks';
import { bare, browser, COUNT_DRAWS, kilobytes, PHONE, report, site } from './rig';

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const VISITS = 5;

/** Runs in the page. Each time is taken at the start of the frame after the thing was made, when it has been shown. */
const NOTE_FIRSTS = `
  const first = (happened) =>
    new Promise((resolve) => {
      const look = () => requestAnimationFrame(happened() ? () => resolve(performance.now()) : look);
      look();
    });
  window.firsts = {
    title: first(() => document.querySelector('.title button')),
    scene: first(() => drawn.calls > 0),
    // The splash has one ship and no rocks, so it takes far fewer calls.
    fight: first(() => drawn.mostCalls > 18),
  };`;

async function visit(url, names) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(COUNT_DRAWS + NOTE_FIRSTS);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_LINE);
  await page.goto(url);
  const times = await page.evaluate((wanted) => Promise.all(wanted.map((name) => firsts[name])), names);
  await page.close();
  return times;
}

async function measureSlowLine() {
  const visits = [];
  while (visits.length < VISITS)
    visits.push([
      ...(await visit(`${bare.url}?instances=500`, ['scene'])),
      ...(await visit(site.url, ['title', 'scene', 'fight'])),
    ]);
  const [yardstick, title, scene, fight] = [0, 1, 2, 3].map((at) => median(visits.map((times) => times[at])));
  report('Slow line: the bare page’s first frame', yardstick, 'ms');
  report('Slow line: the title can be used', title, 'ms');
  report('Slow line: title / bare', title / yardstick, 'x', 0.5);
  report('Slow line: first frame of the scene', scene, 'ms');
  report('Slow line: first frame / bare', scene / yardstick, 'x', 1.3);
  report('Slow line: a fight behind the title', fight, 'ms');
}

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
  report('Gzipped before the title can be used', kilobytes([...fetched]), 'KB', 80);
  await page.close();
}

/** Counts every request until the player is flying in the arcade. What a fight does not wait for is held back. */
async function measureFirstFight() {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(COUNT_DRAWS + NOTE_FIRSTS);
  // A request that is never answered cannot have been needed.
  await page.route(/\/(later-content|pictures)-[^/]*\.js$/, () => undefined);
  const fetched = new Set<string>();
  page.on('requestfinished', (request) => fetched.add(request.url().slice(site.url.length) || 'index.html'));
  await page.goto(site.url);
  await page.evaluate(() => firsts.fight);
  await page.getByRole('button', { name: 'Arcade' }).first().tap();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  report(
    'Gzipped before the first fight',
    kilobytes([...fetched].filter((file) => existsSync(`dist/${file}`))),
    'KB',
    500,
  );
  await page.close();
}

function measurePrecache() {
  const precached = [...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"(.+?)"/g)].map(([, url]) => url);
  report('Gzipped, all that is precached, with the worker', kilobytes([...precached, 'sw.js']), 'KB');
}

export async function measureLoading() {
  await measureTitle();
  await measureFirstFight();
  measurePrecache();
  await measureSlowLine();
}
