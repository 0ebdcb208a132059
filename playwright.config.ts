import { defineConfig } from 'playwright/test';
import { launchOptions } from './scripts/browser';

/** These flags save a third of the time where WebGL is software. They have been tried only on Linux. */
const SOFTWARE_GL_FLAGS = process.platform === 'linux' ? ['--disable-gpu-compositing', '--in-process-gpu'] : [];

export default defineConfig({
  testMatch: '*.spec.ts',
  forbidOnly: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [
    { name: 'smoke', testDir: 'tests/smoke', fullyParallel: true },
    { name: 'e2e', testDir: 'tests/e2e' },
  ],
  use: {
    launchOptions: launchOptions('--disable-audio-output', ...SOFTWARE_GL_FLAGS),
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1,
    hasTouch: true,
    isMobile: true,
  },
});
