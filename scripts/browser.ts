// Where the tests, the benchmark and the gallery find Chromium, and how they start it.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

/** The headless shell is the same engine without a window's worth of processes for every test. */
const PROGRAMS = ['chromium-headless-shell', 'chromium'];

/** Hinted letters are wider than a phone's. */
const PHONE_TEXT = '--font-render-hinting=none';

/** CHROMIUM_PATH, else one of those on the PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const onPath = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env['CHROMIUM_PATH'] || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions(...flags: string[]): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
      PHONE_TEXT,
      ...flags,
    ],
  };
}
