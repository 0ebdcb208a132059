// Ties the app to what happens round it: input, routes, Back, resizing, hiding, and the loss of the graphics.

import { effect, signal } from '@preact/signals';
import { listenForInput } from '@/engine/input/dom-events';
import { catchBack } from '@/engine/pwa/back-button';
import { keepAwake } from '@/engine/pwa/wake-lock';
import { LINK_WORD } from './links/link-prefix';
import { FOYERS } from '@/engine/save/profile';
import { FAILURE_MESSAGES } from './error-messages';
import type { App } from './app';
import { applyAccessibility } from './accessibility';

/** Some phones never give a lost WebGL context back. */
const GRAPHICS_WAIT_MILLISECONDS = 5000;

/** A route is a way in: it opens a game's start screen or a challenge, and is then taken off the address. */
function followRoute(app: App): void {
  if (location.hash === '') return;
  const route = location.hash;
  const foyer = FOYERS.find((name) => route === `#/${name}`);
  history.replaceState(null, '', location.pathname + location.search);
  const isLink = route.includes(LINK_WORD);
  if (!foyer && !isLink && route !== '#/campaign') return;
  app.lobby.leave();
  if (foyer) void app.lobby.choose(foyer);
  else if (isLink) void app.links.open(route);
  else app.open('slots');
}

function watchGraphics(app: App, canvas: HTMLCanvasElement): { readonly value: boolean } {
  const lost = signal(false);
  let waiting: ReturnType<typeof setTimeout> | undefined;
  canvas.addEventListener('webglcontextlost', () => {
    lost.value = true;
    app.pause();
    waiting = setTimeout(() => app.fail(FAILURE_MESSAGES.graphics), GRAPHICS_WAIT_MILLISECONDS);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    lost.value = false;
    clearTimeout(waiting);
  });
  return lost;
}

export function connectBrowserEvents(app: App, canvas: HTMLCanvasElement): void {
  const { runner, screen, controls } = app;
  listenForInput(canvas, controls, {
    playing: () => screen.value === 'play',
    fliesToFinger: () => app.profile.value.flyToFinger,
    offered: () => app.offered(),
    act: (action, source) => app.act(action, source),
    zoomBy: (factor) => app.zoomBy(factor),
    release: () => app.faces.value?.release?.(),
  });

  followRoute(app);
  addEventListener('hashchange', () => followRoute(app));
  const guardBack = catchBack(() => app.act('back'));

  const hidden = signal(document.hidden);
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
    if (document.hidden) app.pause();
  });
  addEventListener('pagehide', () => app.pause());

  new ResizeObserver(() => {
    runner.desk?.fit();
    runner.draw();
  }).observe(canvas);

  const graphicsLost = watchGraphics(app, canvas);
  effect(() =>
    runner.loop.run(!app.paused.value && !hidden.value && !graphicsLost.value && screen.value !== 'failure'),
  );
  effect(() => guardBack(screen.value !== 'title' && screen.value !== 'failure'));
  effect(() => keepAwake(screen.value === 'play' || (screen.value === 'replay' && !app.paused.value)));
  effect(() => void (runner.loop.batterySaver = app.profile.value.battery));
  applyAccessibility(app);
}
