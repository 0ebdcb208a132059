// Checks Node's version and installs missing or stale dependencies, so that every npm command works on a fresh clone.
// It runs before anything is installed, so it is plain JavaScript. It avoids `?.` and `??`, which Node 12 cannot parse.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} lockfile @returns {Record<string, { version: string, optional?: boolean }>} */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

// The range that Vite and the linter accept. `engines` in package.json states it too.
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;

if (!isSupported) {
  console.error(
    `World Explorer needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}

const installed = packagesIn('node_modules/.package-lock.json');
const wanted = Object.entries(packagesIn('package-lock.json')).filter(([path, { optional }]) => path && !optional);

if (wanted.some(([path, { version }]) => !(path in installed) || installed[path].version !== version)) {
  console.error('Installing the dependencies with npm ci.');
  // Its output goes to stderr, which leaves stdout to commands that print JSON.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { shell: true, stdio: ['ignore', 2, 2] });
  process.exit(status === 0 ? 0 : 1);
}
