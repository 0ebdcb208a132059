// The entry point. The style sheets come first, so that each component's own can override them.

import '@/engine/ui/base.css';
import '@/engine/ui/menu.css';
import '@/shell/screens/screens.css';
import '@/shell/screens/title.css';
import '@/shell/screens/large-screens.css';
import '@/shell/one-column.css';
import { render } from 'preact';
import { loadGame } from '@/engine/game/entry';
import { App } from '@/shell/app';
import { connectBrowserEvents } from '@/shell/browser-events';
import { ErrorBoundary } from '@/shell/error-boundary';
import { isThrownFrom } from '@/shell/failure-causes';
import { TITLE_GAME } from '@/shell/game-lookup';
import { Root } from '@/shell/root';

const OUR_SCRIPTS = import.meta.url.replace(/[^/]*$/, '');

function start(): void {
  const canvas = document.querySelector<HTMLCanvasElement>('#arena');
  const clearing = document.querySelector<HTMLElement>('#clearing');
  const safe = document.querySelector<HTMLElement>('#safe');
  const screens = document.querySelector('#screens');
  if (!canvas || !clearing || !safe || !screens)
    throw new Error('The page lacks #arena, #clearing, #safe or #screens.');

  const app = new App({ canvas, clearing, safe });
  const crash = (error: unknown): null => app.notices.crash(error);
  // In-app browsers and extensions run scripts of their own in the page, and what those throw is not ours to stop for.
  addEventListener(
    'error',
    ({ error, filename }) => error && isThrownFrom(OUR_SCRIPTS, error, filename) && crash(error),
  );
  addEventListener('unhandledrejection', ({ reason }) => isThrownFrom(OUR_SCRIPTS, reason) && crash(reason));
  connectBrowserEvents(app, canvas);
  render(
    <ErrorBoundary onFault={crash}>
      <Root app={app} />
    </ErrorBoundary>,
    screens,
  );

  // No top-level await: the lazy chunks import this one, and would wait for it while it waited for them.
  void app.menus.attract().then(async () => {
    void app.updates.registerWorker();
    await import('@/space/later-content').then(({ loadLaterContent }) => loadLaterContent(), console.warn);
    await loadGame(TITLE_GAME)
      .then((game) => game.loadLaterContent?.())
      .catch(console.warn);
    if (!new URLSearchParams(location.search).has('probe')) return;
    const [{ createProbe }] = await Promise.all([import('@/devtools/probe'), app.saves.ready]);
    Object.assign(window, { probe: await createProbe(app) });
  });
}

// browser-check.js has told a browser that is too old.
if (!document.documentElement.hasAttribute('data-too-old')) start();
