// A Vite plugin that takes the comments and spaces out of the shaders' GLSL, which a minifier sees only as text.

import { parseSync, Visitor, type Plugin } from 'vite';

/** Spaces beside `+` and `-` stay, since `a - -b` would become a decrement. */
function minifyGlsl(source: string): string {
  return source
    .replaceAll(/\/\/.*/g, '')
    .replaceAll(/ +/g, ' ')
    .replaceAll(/ ?([=*/,(){}<>?:;]) ?/g, '$1')
    .replaceAll(/ ?\n\s*/g, '\n');
}

export function minifyShaders(): Plugin {
  return {
    name: 'minify-shaders',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /engine[\\/]render[\\/]shaders[\\/]/ },
      handler(code, file) {
        let [minified, copiedTo] = ['', 0];
        const texts: { start: number; raw: string }[] = [];
        new Visitor({
          TemplateElement: ({ start, value }) =>
            void texts.push({ start: code.indexOf(value.raw, start), raw: value.raw }),
        }).visit(parseSync(file, code).program);
        for (const { start, raw } of texts.toSorted((a, b) => a.start - b.start)) {
          minified += code.slice(copiedTo, start) + minifyGlsl(raw);
          copiedTo = start + raw.length;
        }
        return { code: minified + code.slice(copiedTo), map: null };
      },
    },
  };
}
