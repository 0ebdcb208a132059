// Every screen and state of the HUD, set up with its longest realistic content.

import type { InstallMethod } from '@/engine/pwa/installer';
import { FAILURE_MESSAGES, STORAGE_MESSAGES } from '@/shell/error-messages';
import type { App } from '@/shell/app';
import { ARCADE_SCREENS, withSavedRun } from '@/games/arcade/devtools/screens';
import { ARENA_SCREENS } from '@/games/arcade/devtools/arena-screens';
import { CABINET_SCREENS } from './cabinet-screens';
import { CAMPAIGN_SCREENS } from '@/games/campaign/devtools/campaign-screens';
import { JOB_SCREENS } from '@/games/campaign/devtools/job-screens';
import { LINK_SCREENS } from './link-screens';
import { arrival, crowded, duel, fight, lodes } from '@/games/arcade/devtools/fight-scenes';
import { REPLAY_SCREENS } from './replay-screens';
import { RACE_SCREENS } from '@/games/races/devtools/screens';
import { atTitle, playing, type ScreenSetup } from './screen-setup';
import { STORY_SCREENS } from '@/games/campaign/devtools/story-screens';
import { TRANSFER_SCREENS } from './transfer-screens';

const inPlay = playing('arcade');

function burstOfNews(app: App): void {
  const session = app.runner.current.value?.session;
  for (const title of ['Crashed at turbo speed', 'Hull critical', 'Crashed at turbo speed'])
    session?.toasts.push({ title, danger: true });
  session?.toasts.pushBanner('The Tollkeeper is here');
}

const installBy = (way: InstallMethod): ScreenSetup => atTitle('install', (app) => (app.installWay.value = way));

export const SCREENS: Readonly<Record<string, ScreenSetup>> = {
  title: atTitle('title'),
  'title-notice': atTitle('title', (app) => (withSavedRun(app), (app.notice.value = STORAGE_MESSAGES.newer))),
  'title-update': atTitle('title', (app) => (withSavedRun(app), (app.updateReady.value = true))),
  settings: atTitle('settings'),
  'install-ios': installBy('ios'),
  'install-http': installBy('insecure'),
  install: installBy('menu'),
  loading: atTitle('loading'),
  failure: atTitle('title', (app) => app.fail(FAILURE_MESSAGES.webgl)),
  error: inPlay(fight, 'play', (app) => app.fail(FAILURE_MESSAGES.error)),
  arrival: inPlay(arrival, 'play'),
  fight: inPlay(fight, 'play'),
  lodes: inPlay(lodes, 'play'),
  flagship: inPlay(duel, 'play'),
  'arcade-crowded': inPlay(crowded, 'play', burstOfNews),
  'arcade-details': inPlay(crowded, 'play', (app) => (burstOfNews(app), app.act('details'))),
  more: inPlay(fight, 'more'),
  pause: inPlay(fight, 'pause'),
  'pause-notice': inPlay(fight, 'pause', (app) => (app.notice.value = STORAGE_MESSAGES.blocked)),
  ...LINK_SCREENS,
  ...TRANSFER_SCREENS,
  ...ARCADE_SCREENS,
  ...RACE_SCREENS,
  ...CAMPAIGN_SCREENS,
  ...STORY_SCREENS,
  ...ARENA_SCREENS,
  ...JOB_SCREENS,
  ...CABINET_SCREENS,
  ...REPLAY_SCREENS,
};
