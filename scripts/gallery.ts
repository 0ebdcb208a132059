// Writes a picture of every screen, upright and sideways, and of every drawing, into gallery/.
// Names on the command line choose among them. With --install it rewrites the manifest's screenshots instead.

import { parseArgs } from 'node:util';
import { chromium, type Page } from 'playwright';
import type { Probe } from '@/devtools/probe';
import { launchOptions } from './browser';
import { serve } from './serve';

declare const probe: Probe;

const { values, positionals } = parseArgs({ options: { install: { type: 'boolean' } }, allowPositionals: true });
const site = await serve();
const browser = await chromium.launch(launchOptions());

function chosen(names: readonly string[]): string[] {
  return names.filter((name) => positionals.length === 0 || positionals.includes(name));
}

async function withPage(width: number, height: number, work: (page: Page) => Promise<void>): Promise<void> {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });
  page.on('pageerror', (error) => console.error(error));
  await page.goto(`${site.url}?probe`);
  await page.waitForFunction(() => 'probe' in globalThis);
  await page.evaluate(() => probe.hold(true));
  await work(page);
  await page.close();
}

async function captureScreen(page: Page, screen: string, path: string): Promise<void> {
  await page.evaluate((name) => probe.show(name), screen);
  await page.screenshot({ path, animations: 'disabled' });
  console.log(path);
}

async function captureScreens(page: Page, folder: string): Promise<void> {
  for (const screen of chosen(await page.evaluate(() => probe.screens()))) {
    await captureScreen(page, screen, `gallery/${folder}/${screen}.png`);
  }
}

async function captureDrawings(page: Page): Promise<void> {
  await page.locator('#screens').evaluate((screens: HTMLElement) => (screens.style.display = 'none'));
  for (const drawing of chosen(await page.evaluate(() => probe.drawings()))) {
    await page.evaluate((name) => probe.showDrawing(name), drawing);
    await page.screenshot({ path: `gallery/drawings/${drawing}.png`, animations: 'disabled' });
    console.log(`gallery/drawings/${drawing}.png`);
  }
}

if (values.install) {
  await withPage(390, 844, (page) => captureScreen(page, 'fight', 'manifest/screenshots/upright.jpg'));
  await withPage(844, 390, (page) => captureScreen(page, 'flagship', 'manifest/screenshots/sideways.jpg'));
} else {
  await withPage(390, 844, (page) => captureScreens(page, 'upright'));
  await withPage(844, 390, (page) => captureScreens(page, 'sideways'));
  await withPage(240, 240, captureDrawings);
}
await browser.close();
await site.stop();
