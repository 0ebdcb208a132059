// All that the main thread does for a frame of a real fight, in the game's own loop, beside the bare page.

import { median } from './ranks';
import { bare, browser, COUNT_DRAWS, openGame, PHONE, report, threadClockOf } from './rig';

const ROUNDS = 5;
const PARTS = ['script', 'style', 'layout'];

/** Each frame is told that a sixtieth of a second has passed, so it is one tick however slowly it is composited. */
const STEADY_FRAMES = `
  const ask = requestAnimationFrame;
  let [last, told] = [0, 0];
  requestAnimationFrame = (work) => ask((now) => {
    if (now !== last) [last, told] = [now, told + 1000 / 60];
    work(told);
  });
  window.longTasks = 0;
  new PerformanceObserver((list) => (longTasks += list.getEntries().length)).observe({ type: 'longtask' });`;

/** Runs in the page. */
async function watchFrames(count) {
  const before = { ...drawn, longTasks };
  while (drawn.frames < before.frames + count) await new Promise((resolve) => setTimeout(resolve, 200));
  const frames = drawn.frames - before.frames;
  const instances = (drawn.instances - before.instances) / frames;
  return { frames, instances, shaders: drawn.shaders - before.shaders, longTasks: longTasks - before.longTasks };
}

async function timeFrames(page, clock, count) {
  const start = await clock();
  const seen = await page.evaluate(watchFrames, count);
  const spent = Object.entries(await clock()).map(([part, time]) => [part, (time - start[part]) / seen.frames]);
  return { ...seen, ...Object.fromEntries(spent) };
}

async function timeBare(instances, count) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(COUNT_DRAWS + STEADY_FRAMES);
  await page.goto(`${bare.url}?instances=${Math.round(instances)}`);
  await page.evaluate(watchFrames, count);
  const { all } = await timeFrames(page, await threadClockOf(page), count);
  await page.close();
  return all;
}

/** The fight is flown once for the engine to compile it, as it would have by then. Its hitches count even so. */
export async function measureFrames(name, game, replay) {
  const page = await openGame({}, STEADY_FRAMES);
  const clock = await threadClockOf(page);
  const count = replay.commands.length / 2;
  const fly = async () => {
    await page.evaluate(([which, recorded]) => probe.replay(which, recorded), [game, replay]);
    // A key lets the sound start.
    await page.keyboard.press('Enter');
    await page.evaluate(() => probe.hold(false));
    await page.evaluate(watchFrames, count / 2);
    const times = await timeFrames(page, clock, count);
    await page.evaluate(() => probe.hold(true));
    return times;
  };
  const first = await fly();
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push({ ...(await fly()), bare: await timeBare(first.instances, count) });
  const middle = (part) => median(rounds.map((round) => round[part]));
  const total = (part) => [first, ...rounds].reduce((sum, round) => sum + round[part], 0);
  const { usedSize, backingStorageSize } = await (
    await page.context().newCDPSession(page)
  ).send('Runtime.getHeapUsage');
  await page.close();

  report(`${name}: instances in a frame`, first.instances, '');
  report(`${name}: main thread for a frame`, middle('all'), 'ms');
  for (const part of PARTS) report(`  of which ${part}`, middle(part), 'ms');
  report('The bare page, as many instances', middle('bare'), 'ms');
  report(`${name} / bare`, middle('all') / middle('bare'), 'x', 3);
  report(`${name}: heap, with buffers and garbage`, (usedSize + backingStorageSize) / 1e6, 'MB', 80);
  report(`${name}: shaders compiled`, total('shaders'), '', 0);
  report(`${name}: tasks of 50 ms`, total('longTasks'), '', 0);
}
