// Playwright only runs these tests. It cannot drive a stock WebKit or Firefox, so each has a driver of its own.

import { defineConfig } from 'playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/browsers',
  forbidOnly: true,
  // Software WebGL takes every core that it can find.
  workers: 1,
  // The timeout only guards against a hang. With software WebGL, a browser's first game can take five minutes.
  timeout: 900_000,
  expect: { timeout: 45_000 },
  reporter: 'list',
  projects: [{ name: 'webkit' }, { name: 'firefox' }],
});
