// Puts the app on a screen for the probe. None of it is saved.

import type { Replay } from '../../core/replay';
import type { Screen } from '../../ui/shell';
import type { App } from '../app';
import type { GameName } from '../games';

export type Setter = (app: App) => Promise<void>;

function reset(app: App): void {
  app.screen.value = 'title';
  app.saved.value = true;
  app.notice.value = null;
  app.updateReady.value = false;
  app.doomed.value = null;
}

export function playing(
  game: GameName,
): (momentOf: () => Replay<unknown, unknown>, screen: Screen, then?: (app: App) => unknown) => Setter {
  return (momentOf, screen, then) => async (app) => {
    reset(app);
    const moment = momentOf();
    await app.start(game, { ...moment, rehearsal: true }, { screen });
    for (const _ of moment.commands) app.runner.current.value?.session.step('expert');
    await then?.(app);
  };
}

export function atTitle(screen: Screen, then?: (app: App) => unknown): Setter {
  return async (app) => {
    reset(app);
    app.runner.current.value = null;
    await app.exhibit();
    app.screen.value = screen;
    await then?.(app);
  };
}

/** Lets the screens render what has just changed. */
export function rendered(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
