import { build, type Rolldown } from 'vite';

/** Bundles a module and its imports into a script that a blank page can run. */
export async function bundle(entry: string): Promise<string> {
  const lib = { entry, formats: ['iife' as const], name: 'bundled' };
  const built = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  return (built as Rolldown.RolldownOutput[]).map(({ output }) => output[0].code).join('');
}
