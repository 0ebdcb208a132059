// A new build is published under pages that run the old one.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { serve } from '../../scripts/serve';
import { GAME_NAMES } from './games';
import { controlledByWorker, expect, phoneOn, test, watch } from './phone';
import { playHere, secondTab, start } from './storage';

const CHUNK = /([\w.-]+-[\w-]{8})\.(js|css)\b/g;

/** Every script and style sheet takes a new name, as after a real build, and the old names are gone. */
function publishNext(folder) {
  const chunks = readdirSync(`${folder}/assets`).filter((name) => /\.(js|css)$/.test(name));
  const renamed = (text) =>
    text.replaceAll(CHUNK, (name, stem, kind) => (chunks.includes(name) ? `${stem}-next.${kind}` : name));
  for (const file of ['index.html', 'sw.js', ...chunks.map((name) => `assets/${name}`)]) {
    const text = renamed(readFileSync(`${folder}/${file}`, 'utf8'));
    writeFileSync(`${folder}/${file}`, text.replace(/"revision":"\w+(?=","url":"index.html")/, '$&next'));
    renameSync(`${folder}/${file}`, `${folder}/${renamed(file)}`);
  }
}

const entryOf = (page) => page.locator('script[src]').getAttribute('src');

async function host(info) {
  const folder = info.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  return { folder, ...(await serve(folder)) };
}

test('under two tabs in mid-fight nothing reloads, a menu applies it, the save opens, and every game starts offline', async ({
  page,
  context,
}, info) => {
  const site = await host(info);
  const faults = watch(context, site.url);
  const first = await phoneOn(page, site.url);
  await first.open();
  await controlledByWorker(page);
  await start(first, 'campaign', 240);
  const second = await secondTab(context, site.url);
  await playHere(second);
  await start(second, 'arcade', 300);
  const loads = [];
  for (const tab of [first, second]) tab.page.on('load', () => loads.push(tab));

  publishNext(site.folder);
  await second.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await second.run(50, { bot: true });
  await expect(second.button('Update')).toBeHidden();
  const fight = await second.status();
  expect(fight).toMatchObject({ tick: 350, paused: false });
  expect(loads).toHaveLength(0);

  await second.tap('Pause');
  await Promise.all([second.page.waitForEvent('load'), second.tap('Update')]);
  expect(await entryOf(second.page)).toContain('-next.js');
  await expect(page.getByRole('alert')).toContainText('This tab has the old version. Reload');
  expect(await entryOf(page)).not.toContain('-next.js');
  await second.tap('Continue');
  await expect.poll(() => second.page.evaluate(() => window.probe?.status().hash)).toBe(fight.hash);

  await site.stop();
  await Promise.all([page.waitForEvent('load'), first.tap('Reload')]);
  expect(await entryOf(page)).toContain('-next.js');
  await expect(first.button('Continue')).toBeVisible();
  await first.tap('Campaign');
  await first.tap('Continue campaign 1');
  await expect.poll(() => page.evaluate(() => window.probe?.status())).toMatchObject({ game: 'campaign', tick: 240 });
  for (const game of GAME_NAMES) {
    await start(first, game, 30);
    expect(await first.status()).toMatchObject({ game, tick: 30 });
  }
  expect(faults).toEqual([]);
});

test.describe('with no worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a page whose chunks have left the host says that it is the old version, and Reload mends it', async ({
    page,
  }, info) => {
    const site = await host(info);
    const phone = await phoneOn(page, site.url);
    await phone.open();
    publishNext(site.folder);
    await phone.tap('Brick Breaker');
    await expect(page.getByRole('alert')).toContainText('The game has been updated');
    await Promise.all([page.waitForEvent('load'), phone.tap('Reload')]);
    await phone.tap('Brick Breaker');
    await expect(page.getByRole('heading')).toContainText('Breaker');
    await site.stop();
  });
});
