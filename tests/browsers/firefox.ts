// Firefox over WebDriver BiDi, which it speaks with no driver in between. The pointer is a finger.

import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/other-browsers';
import { environmentIn, SCREEN, type Driver } from './driver';

/** Preferences that keep Firefox off the network. Puppeteer already turns off updates, safe browsing and health reports. */
const OFFLINE_PREFERENCES = {
  // The game is served from an IP address, so it needs no DNS.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  'datareporting.usage.uploadEnabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
};

export async function openFirefox(home: string): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: false,
    defaultViewport: SCREEN,
    // A release build ignores `services.settings.server` without MOZ_REMOTE_SETTINGS_DEVTOOLS.
    env: { ...environmentIn(home), MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_CRASHREPORTER_DISABLE: '1' },
    extraPrefsFirefox: { ...OFFLINE_PREFERENCES, 'webgl.force-enabled': true, 'gfx.webrender.software': true },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  const { touchscreen } = page;
  return {
    version: await browser.version(),
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (work, given) => page.evaluate(`(${String(work)})(${JSON.stringify(given ?? null)})`) as Promise<never>,
    tap: ({ x, y }) => touchscreen.tap(x, y),
    async drag(from, to) {
      await touchscreen.touchStart(from.x, from.y);
      await touchscreen.touchMove(to.x, to.y);
    },
    lift: () => touchscreen.touchEnd(),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}
