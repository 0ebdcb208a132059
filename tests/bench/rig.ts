// The server, the browser and the means of measuring that the benchmark's parts share.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { build } from 'vite';
import { launchOptions } from '../../scripts/browser';
import { serve } from '../../scripts/serve';
import { trimBabylon } from '../../scripts/trim-babylon';
import { median, percentile } from './ranks';

const BARE_BUILD = resolve('node_modules/.cache/bare');
await build({
  configFile: false,
  root: 'tests/bench/bare',
  logLevel: 'error',
  plugins: [trimBabylon()],
  build: { outDir: BARE_BUILD, emptyOutDir: true },
});

export const site = await serve('dist', '/', { compressed: true });
export const bare = await serve(BARE_BUILD, '/', { compressed: true });
export const browser = await chromium.launch(launchOptions());
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, serviceWorkers: 'block' };

export const MOST_DRAW_CALLS = 48;

export function report(name, figure, unit, budget = Infinity) {
  const verdict = budget === Infinity ? '' : `${figure <= budget ? 'within' : 'OVER'} ${budget}`;
  console.log(`${name.padEnd(60)}${String(+figure.toFixed(2)).padStart(9)} ${unit.padEnd(4)}${verdict}`);
  if (!(figure <= budget)) process.exitCode = 1;
}

/** Draw calls are counted at the WebGL context and go no further, so the times are the main thread's alone. */
export const COUNT_DRAWS = `
  window.drawn = { frames: 0, calls: 0, mostCalls: 0, instances: 0, triangles: 0, shaders: 0 };
  const gl = WebGL2RenderingContext.prototype;
  for (const [name, cornersAt] of Object.entries({ drawArrays: 2, drawElements: 1, drawArraysInstanced: 2, drawElementsInstanced: 1 })) {
    gl[name] = (...figures) => {
      const instances = name.endsWith('Instanced') ? figures.at(-1) : 1;
      drawn.mostCalls = Math.max(drawn.mostCalls, ++drawn.calls);
      drawn.instances += instances;
      drawn.triangles += (figures[cornersAt] / 3) * instances;
    };
  }
  gl.blitFramebuffer = () => {};
  gl.clear = (bits) => {
    if (bits & gl.COLOR_BUFFER_BIT) Object.assign(drawn, { frames: drawn.frames + 1, calls: 0, triangles: 0 });
  };
  const { compileShader } = gl;
  gl.compileShader = function (shader) { drawn.shaders++; compileShader.call(this, shader); };`;

/** The main thread's own clock, in milliseconds, over all of its tasks: script, style, layout and paint. */
export async function threadClockOf(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    const spent = (name) => metrics.find((metric) => metric.name === `${name}Duration`).value * 1000;
    return { all: spent('Task'), script: spent('Script'), style: spent('RecalcStyle'), layout: spent('Layout') };
  };
}

async function fly([game, frames, state, commands]) {
  await (state ? probe.replay(game, { state, commands }) : probe.start(game, { seed: 1 }));
  await probe.run(0);
  const samples = [];
  // A jump builds its world's meshes, and a cabinet moves to another world between two waves or levels.
  const field = { attackers: 'batch', breaker: 'level' }[game] ?? 'world';
  const before = { shaders: drawn.shaders, mesh: probe.scene().newestMeshId, world: probe.state()[field] };
  while (samples.length < frames && probe.status().outcome === 'playing') {
    await probe.run(3, { bot: true });
    const start = performance.now();
    const frame = probe.run(1, { bot: true });
    samples.push({ ...window.drawn, milliseconds: performance.now() - start });
    await frame;
    const now = { mesh: probe.scene().newestMeshId, world: probe.state()[field] };
    Object.assign(samples.at(-1), { built: Number(now.world === before.world && now.mesh !== before.mesh) });
    Object.assign(before, now);
  }
  return { samples, shaders: drawn.shaders - before.shaders };
}

export async function openGame(options = {}, prelude = '') {
  const page = await browser.newPage({ ...PHONE, ...options });
  await page.addInitScript(COUNT_DRAWS + prelude);
  await page.goto(`${site.url}?probe`);
  await page.waitForFunction(() => 'probe' in globalThis);
  // The best tier costs the main thread most, and must not give way while it is timed.
  await page.evaluate("probe.hold(true), probe.setQuality('high')");
  return page;
}

export async function measureFight(
  name,
  game,
  frames,
  {
    zoomedOut = false,
    state = null,
    commands = [],
    calls: mostCalls = MOST_DRAW_CALLS,
    milliseconds: [medianBudget, worstBudget] = [Infinity, Infinity],
  } = {},
) {
  const page = await openGame();
  if (zoomedOut) {
    await page.evaluate("probe.start('arcade')");
    for (let step = 0; step < 4; step++) await page.keyboard.press('-');
  }
  const { samples, shaders } = await page.evaluate(fly, [game, frames, state, commands]);
  const times = samples.map(({ milliseconds }) => milliseconds);
  report(`${name}: most draw calls`, Math.max(...samples.map(({ calls }) => calls)), '', mostCalls);
  const built = samples.reduce((sum, sample) => sum + sample.built, 0);
  report(`${name}: shaders compiled and meshes built`, shaders + built, '', 0);
  report(`${name}: most triangles`, Math.max(...samples.map(({ triangles }) => triangles)), '');
  report(`${name}: tick and frame, median`, median(times), 'ms', medianBudget);
  report(`${name}: tick and frame, 99th percentile`, percentile(times, 99), 'ms', worstBudget);
  await page.close();
}

export const kilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;
