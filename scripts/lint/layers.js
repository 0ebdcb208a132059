// An oxlint plugin that holds the import rules of docs/architecture.md. It is JavaScript because oxlint loads it directly.

import { dirname, relative, resolve, sep } from 'node:path';

const SOURCE = resolve(import.meta.dirname, '../../src');
/** A layer may import only those before it. */
const LAYERS = ['engine', 'space', 'games', 'shell', 'devtools'];
/** Files that must run without a browser, and hold no text for the player. */
const HEADLESS = /(^|\/)(sim|content|save|bot)\/|^games\/\w+\/rules(\.ts)?$/;
/** What they may import besides each other. */
const HEADLESS_EXTRAS = /^engine\/(game\/rules)$/;
const BROWSER_PACKAGES = /^(@babylonjs|@preact|@lingui|@assets|preact|lucide-preact)\b/;

/** @param {string} path */
const inSource = (path) => relative(SOURCE, path).replaceAll(sep, '/');

/** @param {string} from @param {string} to Both are relative to src. @returns {string | undefined} */
function layerFault(from, to) {
  const [[fromLayer = '', fromGame], [toLayer = '', toGame]] = [from.split('/'), to.split('/')];
  if (LAYERS.includes(fromLayer) && LAYERS.indexOf(toLayer) > LAYERS.indexOf(fromLayer))
    return `Imports point down: ${fromLayer} may not import ${toLayer}.`;
  const ownGame = fromLayer === 'games' && (fromGame === toGame || fromGame === 'registry.ts');
  if (toLayer === 'games' && !ownGame && (fromLayer === 'games' || toGame !== 'registry'))
    return 'A game imports no other game, and only the registry imports a game.';
  if (HEADLESS.test(from) && !HEADLESS.test(to) && !HEADLESS_EXTRAS.test(to))
    return 'sim, content, save and bot import only each other.';
  return undefined;
}

/** @param {string} file @param {string} specifier @returns {string | undefined} */
function faultIn(file, specifier) {
  const from = inSource(file);
  if (specifier.startsWith('@/')) return layerFault(from, specifier.slice(2));
  if (specifier.startsWith('.')) return layerFault(from, inSource(resolve(dirname(file), specifier)));
  if (HEADLESS.test(from) && BROWSER_PACKAGES.test(specifier))
    return 'sim, content, save and bot run without a browser.';
  if (specifier.startsWith('@babylonjs') && !from.startsWith('engine/render/'))
    return 'Only engine/render uses Babylon.';
  return specifier === '@babylonjs/core' ? 'The root import brings all of Babylon. Use a deep path.' : undefined;
}

const imports = {
  /** @param {{ filename: string, report(problem: object): void }} context */
  create(context) {
    /** @param {{ source?: { value?: unknown } }} node */
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && faultIn(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { imports } };
