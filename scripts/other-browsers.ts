// Where the tests find Firefox and the system's graphics libraries.

import { existsSync, readdirSync } from 'node:fs';
import { findOnPath } from './find-on-path';

/** The folders of shared libraries. Debian's is named for the processor. */
export function libraryFolders(): string[] {
  const names = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return [
    ...names.filter((name) => name.includes('-linux-')).map((name) => `/usr/lib/${name}`),
    '/usr/lib64',
    '/usr/lib',
  ];
}

/** FIREFOX_PATH, else `firefox-esr` or `firefox` on the PATH. */
export function findFirefox(): string | undefined {
  return process.env['FIREFOX_PATH'] || findOnPath('firefox-esr', 'firefox');
}
