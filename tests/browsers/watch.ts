// WebKit's driver reports no errors and runs nothing before a page loads, so the page is given a script that watches.

import { cp, readFile, writeFile } from 'node:fs/promises';

/** This runs in the page, before the game. */
function watch(): void {
  // The list outlives a reload.
  const note = (fault: unknown) =>
    sessionStorage.setItem('faults', `${sessionStorage.getItem('faults') ?? ''}${String(fault)}\n`);
  // Captured, because the error of a file that does not load does not bubble.
  addEventListener('error', (event) => note(event.error ?? event.message ?? (event.target as Element).outerHTML), true);
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) =>
    note(`${event.violatedDirective} blocked ${event.blockedURI}`),
  );
  const { error } = console;
  console.error = (...parts: unknown[]) => (note(parts.join(' ')), error(...parts));

  // A frame in software takes up to seconds, so none is drawn until a test sets `drawing`.
  for (const name of ['clear', 'drawArraysInstanced'] as const) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given: number[]) {
      if ('drawing' in window) Reflect.apply(draw, this, given);
    };
  }
}

/** This runs in the page, and empties the list. */
export function takeFaults(): string[] {
  const faults = sessionStorage.getItem('faults') ?? '';
  sessionStorage.removeItem('faults');
  return faults.split('\n').filter(Boolean);
}

/** Copies the build and adds the script, as a file, which a policy of `default-src 'self'` allows. */
export async function copyWatchedBuild(folder: string): Promise<void> {
  await cp('dist', folder, { recursive: true });
  await writeFile(`${folder}/watch.js`, `(${String(watch)})();`);
  const page = await readFile(`${folder}/index.html`, 'utf8');
  await writeFile(`${folder}/index.html`, page.replace('<script', '<script src="./watch.js"></script><script'));
}
