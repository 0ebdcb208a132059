import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

/** The story's portraits are images made on the device, hence `data:`. */
const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

export default defineConfig({
  // Relative addresses let one build work under any path.
  base: './',
  // Progress would be printed into the output of `npm pack`, which builds first.
  logLevel: 'warn',
  publicDir: 'manifest',
  build: { chunkSizeWarningLimit: 1200, modulePreload: { polyfill: false } },
  plugins: [
    {
      name: 'content-security-policy',
      // The development server injects styles of its own.
      apply: 'build',
      transformIndexHtml: (html) =>
        html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
    },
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
