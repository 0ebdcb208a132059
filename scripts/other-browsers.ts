// Where the tests find WebKit and Firefox.

import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findOnPath(name: string): string | undefined {
  return (process.env['PATH'] ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Debian keeps libraries in a folder named for the processor. */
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
  return process.env['FIREFOX_PATH'] || (findOnPath('firefox-esr') ?? findOnPath('firefox'));
}
