// Where the tests, the benchmark and the gallery find Chromium, and how they start it.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

/** CHROMIUM_PATH, else `chromium` on the PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const onPath = (process.env['PATH'] ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  return process.env['CHROMIUM_PATH'] || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ['--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-component-update'],
  };
}
