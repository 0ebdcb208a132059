// Where the tests, the benchmark and the gallery find Chromium, and how they start it.

import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from 'playwright';
import { findOnPath } from './find-on-path';

/** Program names, best first. The headless shell is the same engine, and starts fewer processes for each test. */
const PROGRAMS = ['chromium-headless-shell', 'chromium'];

/** Turns off font hinting, which makes text wider than it is on a phone. */
const NO_FONT_HINTING = '--font-render-hinting=none';

/** CHROMIUM_PATH, else one of those on the PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  return process.env['CHROMIUM_PATH'] || findOnPath(...PROGRAMS) || [chromium.executablePath()].find(existsSync);
}

export function launchOptions(...flags: string[]): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
      NO_FONT_HINTING,
      ...flags,
    ],
  };
}
