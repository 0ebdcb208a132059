// Splits the tests into three suites, each with an npm command: rules, balance and commands.

import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const ROOT = fileURLToPath(new URL('.', import.meta.url));

/** The calls that replace a module or a global. A file that makes one needs vitest's loader and a process to itself. */
const MOCKING =
  /\bvi\.(mock|doMock|resetModules|stub\w+|useFakeTimers|setSystemTime|spyOn\((globalThis|console|Date|Math|performance))\b/;

/** Runs files as Node's own modules, compiled once for all of them, in which bots play several times faster. */
const SHARED_PROCESS = {
  isolate: false,
  experimental: { viteModuleRunner: false, nodeLoader: false },
  execArgv: ['--import=@oxc-node/core/register'],
};

const TEST_FILES = readdirSync(join(ROOT, 'tests'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => `tests/${path.replaceAll(sep, '/')}`);

function suiteOf(file: string): string {
  return /^tests\/(balance|commands)\//.exec(file)?.[1] ?? 'rules';
}

/** A suite is two projects, NAME and NAME-mocking, which `--project "NAME*"` selects together. */
function projectsOf(name: string): TestProjectInlineConfiguration[] {
  const files = TEST_FILES.filter((file) => suiteOf(file) === name);
  const mocking = files.filter((file) => MOCKING.test(readFileSync(join(ROOT, file), 'utf8')));
  return [
    { extends: true, test: { name, include: files, exclude: mocking, ...SHARED_PROCESS } },
    { extends: true, test: { name: `${name}-mocking`, include: mocking } },
  ];
}

/** Starts the golden tests first. Vitest leaves short files to the end, where these would run long on one core alone. */
class GoldenFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (moduleId.includes('/tests/golden/') ? 0 : 1);
    // oxlint-disable-next-line unicorn/no-array-sort -- This is the sequencer's method, not an array's.
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: { alias: { '@': join(ROOT, 'src'), '@assets': join(ROOT, 'assets'), '@tests': join(ROOT, 'tests') } },
  test: {
    testTimeout: 900_000,
    maxWorkers: '100%',
    sequence: { sequencer: GoldenFirst },
    projects: ['rules', 'balance', 'commands'].flatMap(projectsOf),
  },
});
