// Fails if the English catalogue is not what `npm run messages` would extract, and leaves it as it was.

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';

const CATALOGUE = 'locales/en.po';

/** A catalogue's messages, without its header or their order. Lingui varies both from one run or system to another. */
function entriesOf(catalogue: string): Set<string> {
  const entries = catalogue.trim().split('\n\n').slice(1);
  return new Set(entries.map((entry) => entry.split('\n').toSorted().join('\n')));
}

const stored = readFileSync(CATALOGUE, 'utf8');
const { status } = spawnSync('npm run -s messages', { shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
const extracted = readFileSync(CATALOGUE, 'utf8');
writeFileSync(CATALOGUE, stored);
if (status !== 0) process.exit(1);

if (!isDeepStrictEqual(entriesOf(stored), entriesOf(extracted))) {
  console.error(
    `${CATALOGUE} does not match the messages in the source. Run \`npm run messages\`, and commit the result.`,
  );
  process.exit(1);
}
