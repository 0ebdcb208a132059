// Every screen and state of the HUD, set up with its longest realistic content. None of it is saved.

import { seconds } from '../../core/time';
import type { InstallWay } from '../../platform/installer';
import { FAILURES, TROUBLES } from '../../ui/messages';
import type { Screen } from '../../ui/shell';
import type { App } from '../app';
import { arrival, crowded, duel, ending, fight, lodes, LONG_SCORE, type Moment } from './moments';

type Setter = (app: App) => Promise<void>;

function reset(app: App): void {
  app.screen.value = 'title';
  app.saved.value = true;
  app.notice.value = null;
  app.updateReady.value = false;
}

function inPlay(momentOf: () => Moment, screen: Screen, then?: (app: App) => unknown): Setter {
  return async (app) => {
    reset(app);
    const moment = momentOf();
    await app.start('arcade', { ...moment, rehearsal: true }, screen);
    for (const _ of moment.commands) app.runner.current.value?.session.step('expert');
    then?.(app);
  };
}

function burstOfNews(app: App): void {
  const session = app.runner.current.value?.session;
  for (const title of ['Crashed at turbo speed', 'Hull critical', 'Crashed at turbo speed'])
    session?.news.tell({ title, danger: true });
  session?.news.announce('The Tollkeeper is here');
}

function atTitle(screen: Screen, then?: (app: App) => unknown): Setter {
  return async (app) => {
    reset(app);
    app.runner.current.value = null;
    await app.exhibit();
    app.screen.value = screen;
    then?.(app);
  };
}

function withSavedRun(app: App): void {
  const { state } = fight();
  app.savedRun.value = { outcome: 'playing', tick: seconds(754), score: LONG_SCORE, state };
}

const installBy = (way: InstallWay): Setter => atTitle('install', (app) => (app.installWay.value = way));

export const SCREENS: Readonly<Record<string, Setter>> = {
  title: atTitle('title'),
  'title-notice': atTitle('title', (app) => (withSavedRun(app), (app.notice.value = TROUBLES.newer))),
  'title-update': atTitle('title', (app) => (withSavedRun(app), (app.updateReady.value = true))),
  start: atTitle('start', withSavedRun),
  settings: atTitle('settings'),
  'install-ios': installBy('ios'),
  'install-http': installBy('insecure'),
  install: installBy('menu'),
  loading: atTitle('loading'),
  failure: atTitle('title', (app) => app.fail(FAILURES.webgl)),
  arrival: inPlay(arrival, 'play'),
  fight: inPlay(fight, 'play'),
  lodes: inPlay(lodes, 'play'),
  flagship: inPlay(duel, 'play'),
  crowded: inPlay(crowded, 'play', burstOfNews),
  details: inPlay(crowded, 'play', (app) => (burstOfNews(app), app.act('details'))),
  more: inPlay(fight, 'more'),
  pause: inPlay(fight, 'pause'),
  'pause-notice': inPlay(fight, 'pause', (app) => (app.notice.value = TROUBLES.unsaved)),
  won: inPlay(
    () => ending('won'),
    'result',
    (app) => (app.newRecord.value = true),
  ),
  lost: inPlay(
    () => ending('lost'),
    'result',
    (app) => (app.newRecord.value = false),
  ),
};
