// Puts the app on a screen for the probe. None of it is saved.

import type { Clip } from '@/engine/sim/replay';
import type { ActionName } from '@/engine/input/actions';
import type { Screen } from '@/engine/game/host';
import type { App } from '@/shell/app';
import type { GameName } from '@/games/registry';

export type ScreenSetup = (app: App) => Promise<void>;

function reset(app: App): void {
  app.screen.value = 'title';
  app.saving.value = 'saved';
  app.notice.value = null;
  app.updateReady.value = false;
  if (app.seating.value === 'waiting') app.seating.value = 'here';
  app.launcher.doomed.value = null;
  app.lobby.page.value = null;
}

export function playing(
  game: GameName,
): (momentOf: () => Clip<unknown, unknown>, screen: Screen, then?: (app: App) => unknown) => ScreenSetup {
  return (momentOf, screen, then) => async (app) => {
    reset(app);
    const moment = momentOf();
    await app.launcher.start(game, { ...moment, rehearsal: true }, { screen });
    for (const _ of moment.commands) app.runner.current.value?.session.step('expert');
    await then?.(app);
  };
}

export function atTitle(screen: Screen, then?: (app: App) => unknown): ScreenSetup {
  return async (app) => {
    reset(app);
    app.runner.current.value = null;
    await app.lobby.exhibit();
    app.screen.value = screen;
    await then?.(app);
  };
}

/** Lets the screens render what has just changed. */
export function rendered(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export function pressing(action: ActionName | null, ...names: string[]): (app: App) => Promise<void> {
  return async (app) => {
    if (action) app.act(action);
    for (const name of names) {
      await rendered();
      const button = [...document.querySelectorAll('button')].find((one) =>
        [one, one.firstElementChild].some((part) => part?.textContent.trim() === name),
      );
      if (!button) throw new Error(`There is no button "${name}".`);
      button.click();
    }
  };
}
