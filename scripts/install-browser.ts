// Installs Chromium if there is none: Debian's where we have the rights, and otherwise Playwright's.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './browser';

const APT = 'apt-get update && apt-get install -y --no-install-recommends chromium';
const PLAYWRIGHT = 'npx playwright install --no-shell chromium';

function run(command: string): void {
  console.error(`Installing Chromium: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function starts(path: string | undefined): boolean {
  // On Windows, --version opens a window.
  return !!path && (process.platform === 'win32' ? existsSync(path) : spawnSync(path, ['--version']).status === 0);
}

if (!findChromium()) {
  const root = process.getuid?.() === 0;
  const debian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  run(root && debian ? APT : `${PLAYWRIGHT}${root ? ' --with-deps' : ''}`);
}

if (!starts(findChromium())) {
  console.error(`
No Chromium that starts was found${findChromium() ? ` at ${findChromium()}` : ''}. Do one of these, then run the command again:
  on Debian:   sudo sh -c '${APT}'
  elsewhere:   ${PLAYWRIGHT} --with-deps
  or set CHROMIUM_PATH to a Chromium or Chrome that you already have.`);
  process.exit(1);
}
