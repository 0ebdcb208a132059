import { defineConfig } from 'playwright/test';
import { launchOptions } from './scripts/browser';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  forbidOnly: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    // With no graphics card or speaker, these save a third of the time.
    launchOptions: launchOptions('--disable-gpu-compositing', '--in-process-gpu', '--disable-audio-output'),
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1,
    hasTouch: true,
    isMobile: true,
  },
});
