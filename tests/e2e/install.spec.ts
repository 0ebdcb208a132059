import { readdirSync, readFileSync } from 'node:fs';
import { chromium } from 'playwright/test';
import { launchOptions } from '../../scripts/browser';
import { serve } from '../../scripts/serve';
import { controlledByWorker, expect, phoneOn, test, watch } from './phone';

for (const path of ['/', '/games/world-explorer/']) {
  test(`under ${path} it is installable, and after one visit a new page plays by touch with the server gone`, async ({
    viewport,
  }, info) => {
    const site = await serve('dist', path);
    const options = { ...launchOptions(), viewport, hasTouch: true, isMobile: true };
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
    const faults = watch(context, site.url);
    const visit = await context.newPage();
    await visit.goto(site.url);
    await controlledByWorker(visit);
    const session = await context.newCDPSession(visit);
    // The headless shell finds no fault with any page, so what the whole browser asks for is also checked below.
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { errors, data } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { id, icons, screenshots, shortcuts, ...manifest } = JSON.parse(data);
    expect(manifest).toMatchObject({ name: 'World Explorer', start_url: './', display: 'standalone' });
    expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
    expect([id, screenshots[0], shortcuts[0]]).not.toContain(undefined);
    expect(new Set(icons.map(({ purpose = 'any' }) => purpose))).toEqual(new Set(['any', 'maskable']));
    const touchIcon = { src: await visit.locator('link[rel=apple-touch-icon]').getAttribute('href') };
    for (const { src } of [...icons, ...screenshots, touchIcon])
      expect((await fetch(site.url + src)).status, src).toBe(200);
    await visit.close();
    await site.stop();

    const phone = await phoneOn(await context.newPage(), site.url, true);
    await phone.open();
    await phone.tap('Arcade');
    await expect(phone.button('Turbo')).toBeVisible();
    await phone.steerEast();
    await phone.run(30);
    expect((await phone.status()).player.x).toBeGreaterThan(40);
    await phone.fingers.up(1);
    await phone.run(600);
    expect((await phone.status()).score).toBeGreaterThan(0);
    expect(faults).toEqual([]);
    await context.close();
  });
}

test('the worker precaches the whole build, less the install screenshots and the source maps', () => {
  const built = readdirSync('dist', { recursive: true }).filter(
    (file) => file.includes('.') && !/^(sw\.js|screenshots)|\.map$/.test(file),
  );
  const precached = [...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"(.+?)"/g)].map(([, url]) => url);
  expect(new Set(precached)).toEqual(new Set(built));
});

test('the title can be used before any lazy chunk arrives, and the run starts when they do', async ({
  phone,
  page,
  site,
}) => {
  const entry = /assets\/index-.+?\.js/.exec(readFileSync('dist/index.html', 'utf8'))[0];
  const held = [];
  await page.route('**/assets/*.js', (route) =>
    route.request().url().endsWith(entry) ? route.continue() : held.push(route),
  );
  await page.goto(site.url, { waitUntil: 'commit' });
  await phone.tap('Arcade');
  await expect(page.getByText('Warming up')).toBeVisible();
  expect(held).not.toEqual([]);
  await page.unrouteAll();
  await expect(phone.button('Turbo')).toBeVisible();
});

test('Install uses the browser’s prompt where there is one, and otherwise shows the way by its menu', async ({
  phone,
  page,
}) => {
  await phone.open();
  await phone.tap('Install');
  await expect(page.getByRole('listitem').first()).toHaveText('Open your browser’s menu');
  await phone.tap('Back');
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) })),
  );
  await phone.tap('Install');
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(phone.button('Install')).toBeHidden();
});

test.describe('on an iPhone', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Mobile Safari/604.1',
  });

  test('Install shows the steps', async ({ phone, page }) => {
    await phone.open();
    await phone.tap('Install');
    await expect(page.getByRole('listitem')).toContainText(['Share', 'Add to Home Screen']);
    await expect(page.locator('.lead')).toContainText(/own saves.+Paste links/);
    await phone.tap('Move saves');
    await expect(phone.button('Export file')).toBeVisible();
    await phone.tap('Back');
    await expect(page.getByRole('heading')).toHaveText('Install');
  });
});

test('over plain HTTP at a network name it plays and saves, and says that installing needs HTTPS', async ({
  site,
  viewport,
}) => {
  const options = launchOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...options.args, '--host-resolver-rules=MAP game.test 127.0.0.1', '--no-proxy-server'],
  });
  const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true });
  const url = site.url.replace('127.0.0.1', 'game.test');
  const faults = watch(context, url);
  const phone = await phoneOn(await context.newPage(), url);
  await phone.open();
  await phone.tap('Arcade');
  await expect(phone.button('Pause')).toBeVisible();
  await phone.run(50);
  await phone.tap('Pause');
  await expect(phone.page.getByText('Saved', { exact: true })).toBeVisible();
  await phone.open();
  await expect(phone.button('Continue')).toBeVisible();
  await phone.tap('Install');
  await expect(phone.page.getByText('Installing needs HTTPS')).toBeVisible();
  await (await context.newPage()).goto(url);
  await expect(phone.button('Play here')).toBeVisible();
  expect(faults).toEqual([]);
  await browser.close();
});
