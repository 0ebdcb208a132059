import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let one build work under any path.
  base: './',
  // Progress would be printed into the output of `npm pack`, which builds first.
  logLevel: 'warn',
  publicDir: 'manifest',
  build: { chunkSizeWarningLimit: 1200, modulePreload: { polyfill: false } },
  plugins: [
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform/worker',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: false,
      integration: { configureCustomSWViteBuild: (worker) => void (worker.logLevel = 'warn') },
      injectManifest: { globPatterns: ['**/*'], globIgnores: ['screenshots/*'], rollupFormat: 'iife' },
    }),
  ],
  test: { include: ['tests/{rules,commands}/*.test.ts'], testTimeout: 900_000, maxWorkers: '100%' },
});
