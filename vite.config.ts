import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compileMessages } from './scripts/compile-messages.ts';
import { minifyShaders } from './scripts/minify-shaders.ts';
import { trimBabylon } from './scripts/trim-babylon.ts';

/** The story's portraits are images made on the device, hence `data:`. */
const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Every visit fetches these in turn, so each is one file with all that it imports. Other games come when chosen. */
const FIRST_CHUNKS = [
  { name: 'title', tags: ['$initial' as const], priority: 5 },
  { name: 'clouds', test: /render[\\/]cloud-noise\.ts$/, priority: 4 },
  { name: 'renderer', test: /shell[\\/](presentation-setup|session[\\/]session)\.ts$/, priority: 3 },
  { name: 'models', test: /shell[\\/]shared-models\.ts$/, priority: 2 },
  { name: 'flight', test: /games[\\/]arcade[\\/]index\.tsx$/, priority: 1 },
];

/** Three games share these sheets, which are one file so that they keep their order. */
const CONSOLE_STYLES = { name: 'console', test: /space[\\/]shop[\\/](console-frame|shop)\.css$/ };

const ENTRY = /\bindex-[\w-]+\.js$/;
const INSPECTOR = 'scripts/inspector/open.js';

export default defineConfig({
  // Relative addresses let one build work under any path.
  base: './',
  // Progress would be printed into the output of `npm pack`, which builds first.
  logLevel: 'warn',
  publicDir: 'manifest',
  // The Inspector is installed apart, with a copy of Babylon that must not be used.
  resolve: { tsconfigPaths: true, dedupe: ['@babylonjs/core'] },
  build: {
    // manifest/browser-check.js turns older browsers away, and docs/hosting.md says what sets each limit.
    target: ['chrome111', 'firefox125', 'safari16.4', 'ios16.4'],
    sourcemap: true,
    chunkSizeWarningLimit: 1200,
    // The entry is running already, and Firefox reports an error if it is preloaded.
    modulePreload: { polyfill: false, resolveDependencies: (_, files) => files.filter((file) => !ENTRY.test(file)) },
    rolldownOptions: {
      output: { codeSplitting: { groups: [...FIRST_CHUNKS, CONSOLE_STYLES] }, sourcemapExcludeSources: true },
    },
  },
  plugins: [
    compileMessages(),
    minifyShaders(),
    trimBabylon(),
    {
      name: 'content-security-policy',
      // The development server injects styles of its own.
      apply: 'build',
      transformIndexHtml: (html) =>
        html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
    },
    {
      name: 'inspector',
      apply: (_, { mode }) => mode === 'inspector',
      config: () => ({ optimizeDeps: { entries: ['index.html', INSPECTOR] } }),
      transformIndexHtml: () => [{ tag: 'script', attrs: { type: 'module', src: `/${INSPECTOR}` }, injectTo: 'body' }],
    },
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/engine/pwa/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: false,
      integration: { configureCustomSWViteBuild: (worker) => void (worker.logLevel = 'warn') },
      injectManifest: { globPatterns: ['**/*'], globIgnores: ['screenshots/*', '**/*.map'], rollupFormat: 'iife' },
    }),
  ],
});
