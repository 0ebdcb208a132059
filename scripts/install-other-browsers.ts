// Installs Debian's WebKit and Firefox, with a display and software GL, when run as root; otherwise says how to.

import { existsSync } from 'node:fs';
import { aptCommand, canUseApt, runInstaller } from './apt';
import { findOnPath } from './find-on-path';
import { findFirefox, libraryFolders } from './other-browsers';

/** Whether a shared library is installed. A browser starts without its GL libraries, and then draws nothing. */
function hasLibrary(file: string): boolean {
  return libraryFolders().some((folder) => existsSync(`${folder}/${file}`));
}

/** Each Debian package, and a test of whether it or an equivalent is installed. */
const NEEDS: Record<string, () => unknown> = {
  'webkit2gtk-driver': () => findOnPath('WebKitWebDriver'),
  'firefox-esr': findFirefox,
  xvfb: () => findOnPath('xvfb-run'),
  xauth: () => findOnPath('xauth'),
  'libgl1-mesa-dri': () => hasLibrary('dri/swrast_dri.so'),
  libegl1: () => hasLibrary('libEGL.so.1'),
  libgl1: () => hasLibrary('libGL.so.1'),
  libgles2: () => hasLibrary('libGLESv2.so.2'),
};

function missing(): string {
  return Object.entries(NEEDS)
    .flatMap(([name, isInstalled]) => (isInstalled() ? [] : name))
    .join(' ');
}

if (missing() && canUseApt()) runInstaller('WebKit and Firefox', aptCommand(missing()));

if (missing()) {
  console.error(`
These tests play every game in WebKitGTK and Firefox, on Linux, and this is missing: ${missing()}.
Do one of these, then run the command again:
  on Debian:        sudo sh -c '${aptCommand(missing())}'
  on other Linux:   install the same under its names there. FIREFOX_PATH names a Firefox that is not on the PATH.
  elsewhere:        run the command as root in a Debian container.`);
  process.exit(1);
}
