import { resolve } from 'node:path';
import { build, type Rolldown } from 'vite';

/** Bundles a module and its imports into a script that a blank page can run. */
export async function bundle(entry: string): Promise<string> {
  const lib = { entry, formats: ['iife' as const], name: 'bundled' };
  // The tests are outside tsconfig.json, so its paths do not apply to them.
  const alias = { '@': resolve('src'), '@assets': resolve('assets'), '@tests': resolve('tests') };
  // A library build leaves this to its user, and a blank page has no `process`.
  const define = { 'process.env.NODE_ENV': '"production"' };
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    define,
    build: { lib, write: false },
  });
  return (built as Rolldown.RolldownOutput[]).map(({ output }) => output[0].code).join('');
}
