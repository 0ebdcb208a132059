// Installs Debian packages, for the scripts that fetch the tests' browsers.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

export function aptCommand(name: string): string {
  return `apt-get update && apt-get install -y --no-install-recommends ${name}`;
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function canUseApt(): boolean {
  return isRoot() && existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

export function runInstaller(what: string, command: string): void {
  console.error(`Installing ${what}: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
