// WebKitGTK's MiniBrowser over WebDriver. It has no telemetry and no updater. The pointer is a mouse.

import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { WebDriver } from 'selenium-webdriver';
import type { Point } from '@/engine/sim/vector';
import { environmentIn, SCREEN, type Driver } from './driver';

// These modules are folders, which `import` cannot name.
const require = createRequire(import.meta.url);
const { Executor, HttpClient } = require('selenium-webdriver/http') as typeof import('selenium-webdriver/http');
const { DriverService } = require('selenium-webdriver/remote') as typeof import('selenium-webdriver/remote');

const jumpTo = ({ x, y }: Point) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });

export async function openWebKit(home: string): Promise<Driver> {
  // Without its padding the toolbar lets the window be as narrow as a phone.
  await mkdir(`${home}/.config/gtk-3.0`, { recursive: true });
  await writeFile(`${home}/.config/gtk-3.0/gtk.css`, '* { min-width: 0; padding: 0; margin: 0 }');
  const service = new DriverService.Builder('WebKitWebDriver')
    .setLoopback(true)
    // With software GL, painting the page directly is quicker.
    .setEnvironment({ ...environmentIn(home), WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' })
    .build();
  const url = await service.start(60_000);
  const browser = WebDriver.createSession(new Executor(new HttpClient(url)), {});
  await browser.manage().setTimeouts({ script: 120_000 });

  // WebDriver sizes the window, and the toolbar takes some of that.
  const frame = await browser.executeScript<number>('return outerHeight - innerHeight');
  await browser
    .manage()
    .window()
    .setRect({ width: SCREEN.width, height: SCREEN.height + frame });

  return {
    version: `WebKitGTK ${(await browser.getCapabilities()).getBrowserVersion()}`,
    visit: (address) => browser.get(address),
    reload: () => browser.navigate().refresh(),
    evaluate: (work, given) => browser.executeScript(`return (${String(work)})(${JSON.stringify(given ?? null)})`),
    tap: (at) => browser.actions().move(jumpTo(at)).press().release().perform(),
    drag: (from, to) => browser.actions().move(jumpTo(from)).press().move(jumpTo(to)).perform(),
    lift: () => browser.actions().release().perform(),
    screenshot: () => browser.takeScreenshot(),
    close: () => browser.quit().finally(() => service.kill()),
  };
}
