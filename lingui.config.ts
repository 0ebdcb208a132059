import { defineConfig } from '@lingui/cli';
import { extractor } from '@lingui/cli/api';

export default defineConfig({
  locales: ['en'],
  sourceLocale: 'en',
  catalogs: [{ path: 'locales/{locale}', include: ['src'], exclude: ['**/devtools/**', '**/i18n/messages.ts'] }],
  orderBy: 'messageId',
  formatOptions: { lineNumbers: false },
  extractors: [
    {
      ...extractor,
      // Lingui looks for `i18n.t`, which `t` and `msg` in src/engine/i18n/messages.ts stand for.
      extract(file, code, ...rest) {
        const plain = code.replaceAll(/(?<![\w.])(t|msg)\(/g, 'i18n.t(');
        return plain === code ? undefined : extractor.extract(file, plain, ...rest);
      },
    },
  ],
});
