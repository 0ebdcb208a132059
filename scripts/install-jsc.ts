// Installs jsc if there is none, when run as root on Debian. Elsewhere it fails and says how to get it.

import { spawnSync } from 'node:child_process';
import { aptCommand, canUseApt, runInstaller } from './apt';
import { JSC } from './jsc';

const APT = aptCommand('libjavascriptcoregtk-4.0-bin');

function starts(): boolean {
  return spawnSync(JSC, ['-e', '0']).status === 0;
}

if (!starts() && canUseApt()) runInstaller('jsc', APT);

if (!starts()) {
  console.error(`
The end-to-end tests replay every game in jsc, Safari's engine, and "${JSC}" does not start. Do one of these, then run the command again:
  on Debian or Ubuntu:   sudo sh -c '${APT}'
  or set JSC_PATH to a jsc that you already have.`);
  process.exit(1);
}
