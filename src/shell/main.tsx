import { render } from 'preact';
import '@/engine/ui/base.css';
import { Root } from './root';
import '@/engine/ui/menu.css';
import './screens/screens.css';
import './screens/title.css';
import { App } from './app';
import { connectBrowserEvents } from './browser-events';

const canvas = document.querySelector<HTMLCanvasElement>('#arena');
const clearing = document.querySelector<HTMLElement>('#clearing');
const safe = document.querySelector<HTMLElement>('#safe');
const screens = document.querySelector('#screens');
if (!canvas || !clearing || !safe || !screens) throw new Error('The page lacks #arena, #clearing, #safe or #screens.');

const app = new App({ canvas, clearing, safe });
// An event with no error in it is the browser's own warning, and what an extension throws is not ours to stop for.
function onUncaught(thrown: unknown): void {
  if (!(thrown instanceof Error && /-extension:|webkit-masked-url:/.test(thrown.stack ?? ''))) app.crash();
}
addEventListener('error', ({ error }) => error && onUncaught(error));
addEventListener('unhandledrejection', ({ reason }) => onUncaught(reason));
connectBrowserEvents(app, canvas);
render(<Root shell={app} />, screens);

// No top-level await: the lazy chunks import this one, and would wait for it while it waited for them.
void app.desk.then((desk) => {
  app.redraw();
  canvas.classList.toggle('lit', desk !== null);
});
void app.lobby.exhibit().then(async () => {
  void app.installer.registerWorker();
  if (!new URLSearchParams(location.search).has('probe')) return;
  const [{ createProbe }] = await Promise.all([import('@/devtools/probe'), app.keeper.ready]);
  Object.assign(window, { probe: createProbe(app) });
});
