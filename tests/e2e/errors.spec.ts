// What a player is left with after an error that nobody caught, and what the page may not do.

import { readFileSync } from 'node:fs';
import { GAME_NAMES } from './games';
import { expect, phoneOn, test } from './phone';

/** Has the next tick fail halfway, in the page's own frame: every game's rules round something. */
function failMidTick() {
  const { stringify } = JSON;
  const { min } = Math;
  // The command is recorded just before the step.
  JSON.stringify = (...given) => {
    Math.min = () => {
      Object.assign(Math, { min });
      Object.assign(JSON, { stringify });
      throw new Error('Planted');
    };
    return stringify(...given);
  };
  probe.hold(false);
}

test('an uncaught error stops any game, keeps its last save, and offers a replay that plays', async ({
  page,
  site,
}) => {
  const phone = await phoneOn(page, site.url);
  for (const game of GAME_NAMES) {
    await phone.open();
    await page.evaluate((name) => probe.start(name), game);
    await phone.run(130, { bot: true });
    await phone.tap('Pause');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    const saved = await phone.status();
    await phone.tap('Resume');
    await phone.run(20, { bot: true });
    await page.evaluate(failMidTick);
    await expect(page.getByRole('alert')).toContainText('Something went wrong');
    const stopped = await phone.status();
    await phone.run(200);
    await page.evaluate(() => dispatchEvent(new Event('pagehide')));
    expect(await phone.status()).toEqual({ ...stopped, paused: true });

    const [download] = await Promise.all([page.waitForEvent('download'), phone.tap('Save a replay')]);
    const file = readFileSync(await download.path(), 'utf8');
    await Promise.all([page.waitForEvent('load'), phone.tap('Reload')]);
    await phone.open();
    await page.evaluate((text) => probe.openReplay(text), file);
    // The viewer refuses a replay that does not end on its hash, once it has played it through.
    await expect(phone.button('Take over')).toBeVisible();
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 400)));
    await phone.tap('Back');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await phone.tap('Continue');
    await expect.poll(phone.status).toMatchObject({ game, hash: saved.hash });
  }
});

test('a rejection that nobody handles is an error too, and a browser’s warning or an extension’s error is not', async ({
  page,
  site,
}) => {
  const phone = await phoneOn(page, site.url);
  await phone.open();
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { message: 'ResizeObserver loop completed' })));
  await page.evaluate(() => reportError(Object.assign(new Error('Theirs'), { stack: 'at chrome-extension://x/y.js' })));
  await expect(phone.button('Campaign')).toBeVisible();
  await page.evaluate(() => void probe.start('no such game'));
  await expect(phone.button('Reload')).toBeVisible();
  await expect(phone.button('Save a replay')).toHaveCount(0);
});

test('the page may not load or send anything beyond its own origin, or run an inline script', async ({
  page,
  site,
}) => {
  const phone = await phoneOn(page, site.url);
  await phone.open();
  // The same server under another name is another origin.
  const elsewhere = site.url.replace('127.0.0.1', 'localhost');
  const refused = await page.evaluate(async (url) => {
    const directives = new Set();
    addEventListener('securitypolicyviolation', (event) => directives.add(event.effectiveDirective));
    const tags = [
      ['script', { textContent: 'window.ran = true' }],
      ['img', { src: `${url}icons/icon.svg` }],
      ['link', { rel: 'stylesheet', href: url }],
      ['iframe', { src: url }],
    ];
    for (const [tag, fields] of tags) document.body.append(Object.assign(document.createElement(tag), fields));
    await fetch(url, { mode: 'no-cors' }).catch(() => undefined);
    for (let frame = 0; frame < 100 && directives.size < 5; frame++) await new Promise(requestAnimationFrame);
    return [...directives].toSorted((a, b) => a.localeCompare(b));
  }, elsewhere);
  expect(refused).toEqual(['connect-src', 'frame-src', 'img-src', 'script-src-elem', 'style-src-elem']);
});

test('a read that storage aborts is tried again, and is no error', async ({ phone, page }) => {
  await page.addInitScript(() => {
    const { value: get } = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'get');
    IDBObjectStore.prototype.get = function (key) {
      IDBObjectStore.prototype.get = get;
      const request = get.call(this, key);
      this.transaction.abort();
      return request;
    };
  });
  await phone.open();
  await expect(phone.button('Campaign')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
