// What saving a game costs the main thread.

import { bundle } from '../../scripts/bundle';
import { openGame, report, threadClockOf } from './rig';

const SAVES = 100;

/** All of the main thread's tasks are counted, by its own clock, so the transaction's end and the message to the worker are too. */
export async function measureSave(name, game, json) {
  const page = await openGame({ serviceWorkers: 'allow', bypassCSP: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
  await page.addScriptTag({ content: await bundle('tests/bench/save.page.ts') });
  await page.evaluate(async (given) => void (window.save = await saver(...given)), [game, json]);
  const clock = await threadClockOf(page);
  const busy = async () => (await clock()).all;
  const start = await busy();
  await page.evaluate(async (saves) => {
    for (let count = 0; count < saves; count++) await save();
  }, SAVES);
  report(`${name}: size`, json.length / 1000, 'KB');
  report(`${name}: main-thread time, mean`, ((await busy()) - start) / SAVES, 'ms', 4);
  await page.close();
}
