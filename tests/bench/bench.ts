// Measures the production build, prints each figure beside its budget, and fails if one is over.

import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { launchOptions } from '../../scripts/browser';
import { bundle } from '../../scripts/bundle';
import { serve } from '../../scripts/serve';
import { median, percentile } from './ranks';

const site = await serve();
const browser = await chromium.launch(launchOptions());
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, serviceWorkers: 'block' };

function report(name, figure, unit, budget = Infinity) {
  const verdict = budget === Infinity ? '' : `${figure <= budget ? 'within' : 'OVER'} ${budget}`;
  console.log(`${name.padEnd(52)}${String(+figure.toFixed(2)).padStart(9)} ${unit.padEnd(4)}${verdict}`);
  if (!(figure <= budget)) process.exitCode = 1;
}

const kilobytes = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;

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
  report('Gzipped, all that is precached, with the worker', kilobytes([...precached, 'sw.js']), 'KB', 450);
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

/** Draw calls are counted at the WebGL context and go no further, so the times are the main thread's alone. */
const COUNT_DRAWS = `
  window.drawn = { calls: 0, triangles: 0 };
  for (const [name, cornersAt] of Object.entries({ drawArrays: 2, drawElements: 1, drawArraysInstanced: 2, drawElementsInstanced: 1 })) {
    WebGL2RenderingContext.prototype[name] = (...figures) => {
      drawn.calls++;
      drawn.triangles += (figures[cornersAt] / 3) * (name.endsWith('Instanced') ? figures.at(-1) : 1);
    };
  }
  WebGL2RenderingContext.prototype.clear = () => {};`;

async function fly([game, frames]) {
  await probe.start(game, { seed: 1 });
  const samples = [];
  while (samples.length < frames && probe.status().outcome === 'playing') {
    await probe.run(3, { bot: true });
    window.drawn = { calls: 0, triangles: 0 };
    const start = performance.now();
    const frame = probe.run(1, { bot: true });
    samples.push({ ...window.drawn, milliseconds: performance.now() - start });
    await frame;
  }
  return samples;
}

async function measureFight(name, game, frames, zoomedOut) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(COUNT_DRAWS);
  await page.goto(`${site.url}?probe`);
  await page.waitForFunction('window.probe');
  if (zoomedOut) {
    await page.evaluate("probe.start('arcade')");
    for (let step = 0; step < 4; step++) await page.keyboard.press('-');
  }
  const samples = await page.evaluate(fly, [game, frames]);
  const times = samples.map(({ milliseconds }) => milliseconds);
  report(`${name}: most draw calls`, Math.max(...samples.map(({ calls }) => calls)), '', 32);
  report(`${name}: most triangles`, Math.max(...samples.map(({ triangles }) => triangles)), '');
  report(`${name}: tick and frame, median`, median(times), 'ms');
  report(`${name}: tick and frame, 99th percentile`, percentile(times, 99), 'ms');
  await page.close();
}

async function measureBalance() {
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle('tests/bench/balance.page.ts') });
  for (const { skill, won, seconds, damage } of await page.evaluate('playBots(40)')) {
    report(`Bot ${skill}: runs won of 40`, won, '');
    report(`Bot ${skill}: median length`, seconds, 's');
    report(`Bot ${skill}: median damage taken`, damage, '');
  }
  await page.close();
}

console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}\n`);
await measureTitle();
measurePrecache();
await measureTicks();
await measureFight('Arcade run', 'arcade', 6000, false);
await measureFight('Arcade run, zoomed out', 'arcade', 6000, true);
await measureFight('Stress, zoomed out', 'stress', 400, true);
await measureBalance();
await browser.close();
await site.stop();
