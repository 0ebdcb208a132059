import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These replace modules or globals, so each needs vitest's own loader and a process to itself. */
const MOCKING = [
  'tests/engine/loop/frame-rate.test.ts',
  'tests/games/arcade/difficulty-steps.test.ts',
  'tests/games/arcade/view/fireworks.test.ts',
];

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  resolve: { alias: { '@': folder('src'), '@assets': folder('assets'), '@tests': folder('tests') } },
  test: {
    testTimeout: 900_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'plain',
          include: ['tests/**/*.test.ts'],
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
