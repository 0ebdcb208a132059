import { defineConfig } from 'vitest/config';

/** These replace modules or globals, so each needs vitest's own loader and a process to itself. */
const MOCKING = ['comfort', 'finale', 'migrations', 'modes'].map((name) => `tests/rules/${name}.test.ts`);

export default defineConfig({
  test: {
    testTimeout: 900_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'plain',
          include: ['tests/{rules,commands}/*.test.ts'],
          exclude: MOCKING,
          // Bots play hours of the game. That takes far less as Node's own modules, compiled once for all the files.
          isolate: false,
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import=@oxc-node/core/register'],
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
    ],
  },
});
