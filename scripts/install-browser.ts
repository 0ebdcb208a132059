// Installs Chromium if there is none: Debian's when run as root on Debian, and otherwise Playwright's.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { aptCommand, canUseApt, isRoot, runInstaller } from './apt';
import { findChromium } from './browser';

const APT = aptCommand('chromium-headless-shell');
const PLAYWRIGHT = 'npx playwright install --no-shell chromium';

function starts(path: string | undefined): boolean {
  // On Windows, --version opens a window.
  return !!path && (process.platform === 'win32' ? existsSync(path) : spawnSync(path, ['--version']).status === 0);
}

if (!findChromium()) runInstaller('Chromium', canUseApt() ? APT : `${PLAYWRIGHT}${isRoot() ? ' --with-deps' : ''}`);

if (!starts(findChromium())) {
  console.error(`
No Chromium that starts was found${findChromium() ? ` at ${findChromium()}` : ''}. Do one of these, then run the command again:
  on Debian:   sudo sh -c '${APT}'
  elsewhere:   ${PLAYWRIGHT} --with-deps
  or set CHROMIUM_PATH to a Chromium or Chrome that you already have.`);
  process.exit(1);
}
