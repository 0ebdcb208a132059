// Installs the dependencies if they are missing or stale, so that every npm command works alone on a fresh clone.
// It runs before anything is installed, so it is JavaScript and uses only Node.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} lockfile @returns {Record<string, { version: string, optional?: boolean }>} */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`World Explorer needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const installed = packagesIn('node_modules/.package-lock.json');
const wanted = Object.entries(packagesIn('package-lock.json')).filter(([path, { optional }]) => path && !optional);

if (wanted.some(([path, { version }]) => installed[path]?.version !== version)) {
  console.error('Installing the dependencies with npm ci.');
  // Its output goes to stderr, which leaves stdout to commands that print JSON.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { shell: true, stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}
