// A new build is published under pages that run the old one.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { serve } from '../../scripts/serve';
import { GAME_NAMES, setHidden } from './games';
import { controlledByWorker, expect, phoneOn, test, watch } from './phone';
import { holdUpStorage, hurryTimeouts, pauseSaved, playHere, secondTab, start } from './storage';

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

const entryOf = (page) => page.locator('script[type=module]').getAttribute('src');

/** The browser also looks for a new build soon after each visit, so the page's own asking is counted. */
async function comeToFront(page) {
  const askings = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const update = registration.update.bind(registration);
    let count = 0;
    registration.update = () => (count++, update());
    document.dispatchEvent(new Event('visibilitychange'));
    return count;
  });
  expect(askings).toBe(1);
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
}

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
  await comeToFront(second.page);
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
  await first.hold();
  await first.tap('Campaign');
  await first.tap('Continue campaign 1');
  await expect.poll(() => page.evaluate(() => window.probe?.status())).toMatchObject({ game: 'campaign', tick: 240 });
  for (const game of GAME_NAMES) {
    await start(first, game, 30);
    expect(await first.status()).toMatchObject({ game, tick: 30 });
  }
  expect(faults).toEqual([]);
});

/** Leaves an arcade run in play, ahead of its last save, with the next build waiting. */
async function fightUnderUpdate(page, site) {
  const phone = await phoneOn(page, site.url);
  await phone.open();
  await controlledByWorker(page);
  await start(phone, 'arcade', 150);
  await phone.run(50);
  publishNext(site.folder);
  await comeToFront(page);
  return phone;
}

test('an update waits for the save and its second copy, and the run goes on after it', async ({
  page,
  context,
}, info) => {
  const site = await host(info);
  const faults = watch(context, site.url);
  const phone = await fightUnderUpdate(page, site);
  const { hash } = await phone.status();
  await page.evaluate(holdUpStorage);
  await page.evaluate(() => {
    const postMessage = Reflect.get(ServiceWorker.prototype, 'postMessage');
    sessionStorage.sent = '';
    ServiceWorker.prototype.postMessage = function (message, ports) {
      sessionStorage.sent += ` ${message.type}`;
      postMessage.call(this, message, ports);
    };
  });
  const sent = () => page.evaluate(() => sessionStorage.sent);
  await phone.tap('Pause');
  await expect(page.getByText('Your saves will be kept.')).toBeVisible();
  await phone.tap('Update');
  expect(await sent()).toBe('');
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => (window.busy = false))]);
  expect(await sent()).toBe(' KEEP SKIP_WAITING');
  await phone.tap('Continue');
  await expect.poll(() => page.evaluate(() => window.probe?.status().hash)).toBe(hash);
  expect(faults).toEqual([]);
  await site.stop();
});

test('an update is called off if the save that it waits for is refused', async ({ page }, info) => {
  const site = await host(info);
  const phone = await fightUnderUpdate(page, site);
  await page.evaluate(holdUpStorage);
  await page.evaluate(() => {
    IDBTransaction.prototype.commit = function () {
      this.objectStore('records')
        .count()
        .addEventListener('success', () => this.abort());
    };
    const postMessage = Reflect.get(ServiceWorker.prototype, 'postMessage');
    ServiceWorker.prototype.postMessage = function (message, ports) {
      window.retired ||= message.type === 'SKIP_WAITING';
      postMessage.call(this, message, ports);
    };
  });
  for (const name of ['Pause', 'Update']) await phone.tap(name);
  await page.evaluate(() => (window.busy = false));
  await expect(phone.button('Export saves')).toBeVisible();
  expect(await page.evaluate(() => window.retired)).toBeFalsy();
  expect(await entryOf(page)).not.toContain('-next.js');
  await site.stop();
});

test('an update that comes through after the player has gone back to the fight waits to be asked again', async ({
  page,
}, info) => {
  const site = await host(info);
  const phone = await fightUnderUpdate(page, site);
  await page.evaluate(holdUpStorage);
  for (const name of ['Pause', 'Update', 'Resume']) await phone.tap(name);
  await page.evaluate(() => {
    window.busy = false;
    return new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', () => resolve()));
  });
  await phone.run(10);
  expect(await pauseSaved(phone)).toMatchObject({ tick: 210 });
  await Promise.all([page.waitForEvent('load'), phone.tap('Update')]);
  expect(await entryOf(page)).toContain('-next.js');
  await site.stop();
});

test('a write that hangs holds up Update only until the player has been warned', async ({ page }, info) => {
  const site = await host(info);
  await page.addInitScript(hurryTimeouts);
  const phone = await fightUnderUpdate(page, site);
  await page.evaluate(holdUpStorage);
  for (const name of ['Pause', 'Not now']) await phone.tap(name);
  await expect(page.getByText('A game is not saved, and will be lost.')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), phone.tap('Update')]);
  expect(await entryOf(page)).toContain('-next.js');
  await site.stop();
});

test('Update is offered after two that failed, and again after a worker that never takes over', async ({
  page,
}, info) => {
  const site = await host(info);
  await page.addInitScript(hurryTimeouts);
  const phone = await phoneOn(page, site.url);
  await phone.open();
  await controlledByWorker(page);
  publishNext(site.folder);
  renameSync(`${site.folder}/index.html`, `${site.folder}/uploading`);
  for (const _ of ['first', 'second'])
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state !== 'redundant') await new Promise((resolve) => setTimeout(resolve, 20));
    });
  await expect(phone.button('Update')).toBeHidden();
  renameSync(`${site.folder}/uploading`, `${site.folder}/index.html`);
  await comeToFront(page);

  await page.evaluate(() => ((window.busy = true), (ServiceWorker.prototype.postMessage = () => {})));
  await Promise.all([page.waitForEvent('load'), phone.tap('Update')]);
  expect(await entryOf(page)).not.toContain('-next.js');
  await Promise.all([page.waitForEvent('load'), phone.tap('Update')]);
  expect(await entryOf(page)).toContain('-next.js');
  await site.stop();
});

/** The precache's addresses, after deleting those that match `lost`. */
function precached(page, lost = '^$') {
  return page.evaluate(async (pattern) => {
    const cache = await caches.open(`workbox-precache-v2-${location.origin}/`);
    for (const { url } of await cache.keys()) if (new RegExp(pattern).test(url)) await cache.delete(url);
    return (await cache.keys()).map(({ url }) => url).toSorted((a, b) => a.localeCompare(b));
  }, lost);
}

test('a precache that is lost, in part or whole, is refilled online, and the game plays offline again', async ({
  phone,
  page,
  site,
}) => {
  await phone.open();
  await controlledByWorker(page);
  const whole = await precached(page);
  expect((await precached(page, 'renderer|index.html')).length).toBeLessThan(whole.length);
  await setHidden(page, false);
  await expect.poll(() => precached(page)).toEqual(whole);

  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await phone.open();
  await expect.poll(() => precached(page)).toEqual(whole);
  await site.stop();
  await phone.open();
  await start(phone, 'breaker', 30);
  expect(await phone.status()).toMatchObject({ game: 'breaker', tick: 30 });
});

test('a lost file that the host no longer has lets the next build in, whose page is never kept as the old one’s', async ({
  page,
}, info) => {
  const site = await host(info);
  const phone = await phoneOn(page, site.url);
  await phone.open();
  await controlledByWorker(page);
  const oldPage = (await precached(page)).find((url) => url.includes('index.html'));
  publishNext(site.folder);
  await comeToFront(page);
  await precached(page, `${oldPage.slice(-32)}$`);
  await page.goto(site.url);
  await expect.poll(async () => (await precached(page)).filter((url) => /(?<!-next)\.js$/.test(url))).toEqual([]);
  expect(await precached(page)).not.toContain(oldPage);
  await site.stop();
  await phone.open();
  expect(await entryOf(page)).toContain('-next.js');
});

test.describe('with no worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a page whose chunks have left the host says that it could not load, and Reload mends it', async ({
    page,
  }, info) => {
    const site = await host(info);
    const phone = await phoneOn(page, site.url);
    await phone.open();
    publishNext(site.folder);
    // The probe has fetched the cabinets already.
    await phone.tap('Races');
    await expect(page.getByRole('alert')).toContainText('The game could not load');
    await phone.linger();
    await Promise.all([page.waitForEvent('load'), phone.tap('Reload')]);
    await phone.tap('Races');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Harbour Run');
    await site.stop();
  });
});
