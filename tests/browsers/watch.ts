// Adds a script to the build that collects errors. WebKit's driver reports none, and cannot run code before a page loads.

import { cp, readFile, writeFile } from 'node:fs/promises';

/** Collects errors. It runs in the page, before the game. */
function collectErrors(): void {
  // The list is in sessionStorage so that it outlives a reload.
  const note = (problem: unknown) =>
    sessionStorage.setItem('errors', `${sessionStorage.getItem('errors') ?? ''}${String(problem)}\n`);
  // The listener captures, because a failed load's error event does not bubble.
  addEventListener('error', (event) => note(event.error ?? event.message ?? (event.target as Element).outerHTML), true);
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) =>
    note(`${event.violatedDirective} blocked ${event.blockedURI}`),
  );
  const { error } = console;
  console.error = (...parts: unknown[]) => (note(parts.join(' ')), error(...parts));
}

/** Skips drawing until a test sets `window.drawing`, since a frame in software can take seconds. It runs in the page. */
export function holdBackDrawing(): void {
  for (const name of ['clear', 'drawArraysInstanced', 'drawElements', 'blitFramebuffer'] as const) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given: number[]) {
      if ('drawing' in window) Reflect.apply(draw, this, given);
    };
  }
}

/** Returns the collected errors and empties the list. It runs in the page. */
export function takeErrors(): string[] {
  const errors = sessionStorage.getItem('errors') ?? '';
  sessionStorage.removeItem('errors');
  return errors.split('\n').filter(Boolean);
}

/** Copies the build and adds the script, as a file, which a policy of `default-src 'self'` allows. */
export async function copyWatchedBuild(folder: string): Promise<void> {
  await cp('dist', folder, { recursive: true });
  await writeFile(`${folder}/watch.js`, `(${String(collectErrors)})(); (${String(holdBackDrawing)})();`);
  const page = await readFile(`${folder}/index.html`, 'utf8');
  await writeFile(`${folder}/index.html`, page.replace('<script', '<script src="./watch.js"></script><script'));
}
