// What each cabinet and editor adds to the download and takes to draw, and Tower Defense at its fullest.

import { createTowersStressState } from '@/games/towers/sim/stress-state';
import { median, percentile } from './ranks';
import { browser, kilobytes, measureFight, openGame, PHONE, report, site } from './rig';

const BUDGET_KILOBYTES = 50;
const NAMES = { attackers: 'Star Attackers', towers: 'Tower Defense', breaker: 'Brick Breaker' };

/** Everything that a page fetches to open the cabinet, beyond what it has for the title, and then to open its editor. */
async function measureSize(name, { isCabinet = true, hasEditor = true }) {
  const page = await browser.newPage(PHONE);
  // The title goes on fetching for itself after its first frame.
  const lastChunks = [/places-/, /themes-/, /card-looks-/].map((chunk) => page.waitForResponse(chunk));
  await Promise.all([...lastChunks, page.goto(site.url)]);
  const fetched = new Set();
  page.on('request', (request) => fetched.add(request.url().slice(site.url.length)));
  await page.getByRole('button', { name }).dispatchEvent('click');
  await page.getByRole('button', { name: /^Start/ }).waitFor();
  const size = () => kilobytes([...fetched].filter((file) => file.startsWith('assets/')));
  if (isCabinet) report(`${name}: gzipped`, size(), 'KB', BUDGET_KILOBYTES);
  if (hasEditor) {
    fetched.clear();
    await page.getByRole('button', { name: 'Editor' }).dispatchEvent('click');
    await page.getByRole('application').waitFor();
    report(`${name}: its editor with the kit, gzipped`, size(), 'KB', BUDGET_KILOBYTES);
  }
  await page.close();
}

async function fourTicksAFrame(state) {
  await probe.replay('towers', { state, commands: [] });
  for (const _ of [2, 4]) dispatchEvent(new KeyboardEvent('keydown', { key: 'f', code: 'KeyF' }));
  const times = [];
  while (times.length < 600) {
    const start = performance.now();
    const frame = probe.run(4);
    times.push(performance.now() - start);
    await frame;
  }
  return times;
}

export async function measureCabinets() {
  await measureSize('Races', { isCabinet: false });
  for (const [game, name] of Object.entries(NAMES)) {
    await measureSize(name, { hasEditor: game !== 'attackers' });
    await measureFight(name, game, 600);
  }
  const page = await openGame();
  const times = await page.evaluate(fourTicksAFrame, createTowersStressState(1));
  report('300 creeps and 60 towers at 4x: frame, median', median(times), 'ms', 4);
  report('300 creeps and 60 towers at 4x: frame, 99th percentile', percentile(times, 99), 'ms');
  await page.close();
}
