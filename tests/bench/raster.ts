// What a frame costs a GPU, beside the first release. Both draw the same moments of the same bot runs, in software.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { serve } from '../../scripts/serve';
import { browser, PHONE, report, site } from './rig';

const FIRST_RELEASE = 'e5210a7';
const BUDGETS = { low: 1.1, medium: 2.5, high: Infinity };
const MOMENTS = { count: 3, ticksApart: 420, frames: 2 };

/** Builds it from the history, with today's dependencies. Returns its folder. */
function buildFirstRelease() {
  const folder = mkdtempSync(join(tmpdir(), 'first-release-'));
  const archive = execFileSync('git', ['archive', FIRST_RELEASE], { maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  execFileSync('npx', ['vite', 'build'], { cwd: folder });
  return folder;
}

/** Runs in the page. Nothing is drawn but the frames that are timed. Reading a pixel waits for a frame's end. */
function drawOnDemand() {
  let drawing = false;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'drawArraysInstanced', 'drawElements', 'blitFramebuffer']) {
    const draw = gl[name];
    gl[name] = function (...given) {
      if (drawing) draw.apply(this, given);
    };
  }
  window.rasterise = (frames) => {
    const context = document.querySelector('#arena').getContext('webgl2');
    drawing = true;
    for (let frame = 0; frame < frames; frame++) {
      void probe.run(0);
      context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    }
    drawing = false;
  };
}

async function open(url) {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2 });
  await page.addInitScript(drawOnDemand);
  await page.goto(`${url}?probe`);
  await page.waitForFunction(() => 'probe' in globalThis);
  // A hidden page is not composited, which is the browser's work and not the game's.
  await page.evaluate(() => (probe.hold(true), (document.body.style.visibility = 'hidden')));
  return page;
}

/** The processor time of the GPU's process, which other work on the machine does not lengthen as it does the clock's. */
async function timeFrame(cdp, page) {
  const spent = async () =>
    (await cdp.send('SystemInfo.getProcessInfo')).processInfo.find(({ type }) => type === 'GPU').cpuTime * 1000;
  await page.evaluate(() => rasterise(1));
  const start = await spent();
  await page.evaluate((frames) => rasterise(frames), MOMENTS.frames);
  return ((await spent()) - start) / MOMENTS.frames;
}

export async function measureRaster() {
  const folder = buildFirstRelease();
  const release = await serve(join(folder, 'dist'));
  const cdp = await browser.newBrowserCDPSession();
  const [then, now] = [await open(release.url), await open(site.url)];
  const times = { release: [], low: [], medium: [], high: [] };
  for (const world of WORLD_NUMBERS) {
    for (const page of [then, now]) await page.evaluate((one) => probe.start('arcade', { seed: 1, world: one }), world);
    for (let moment = 0; moment < MOMENTS.count; moment++) {
      for (const page of [then, now])
        await page.evaluate((ticks) => probe.run(ticks, { bot: true }), MOMENTS.ticksApart);
      times.release.push(await timeFrame(cdp, then));
      for (const tier of Object.keys(BUDGETS)) {
        await now.evaluate((name) => probe.setQuality(name), tier);
        times[tier].push(await timeFrame(cdp, now));
      }
    }
  }
  const widths = await Promise.all([then, now].map((page) => page.locator('#arena').getAttribute('width')));
  if (widths[0] !== widths[1]) throw new Error(`The canvases differ in width: ${widths.join(' and ')}.`);
  await Promise.all([then.close(), now.close(), release.stop()]);
  rmSync(folder, { recursive: true });

  const mean = (all) => all.reduce((sum, time) => sum + time) / all.length;
  const inWorld = (all, world) => mean(all.slice((world - 1) * MOMENTS.count, world * MOMENTS.count));
  report('A frame in software: the first release', mean(times.release), 'ms');
  for (const [tier, budget] of Object.entries(BUDGETS)) {
    report(`A frame in software: ${tier} tier`, mean(times[tier]), 'ms');
    report(`The ${tier} tier / the first release`, mean(times[tier]) / mean(times.release), 'x', budget);
    const ratios = WORLD_NUMBERS.map((world) => inWorld(times[tier], world) / inWorld(times.release, world));
    console.log(`  by world: ${ratios.map((ratio) => ratio.toFixed(2)).join(', ')}`);
  }
}
