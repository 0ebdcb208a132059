// The screens that make and open links, with the longest name and score.

import { writeLink, type ChallengeResult } from '@/shell/links/link-format';
import { withSavedRun } from '@/games/arcade/devtools/screens';
import { LONG_NAME, LONG_SCORE } from '@/games/arcade/devtools/fight-scenes';
import { atTitle, type ScreenSetup } from './screen-setup';

const FEAT: ChallengeResult = {
  game: 'arcade',
  seed: 1,
  score: LONG_SCORE,
  level: 'overload',
  endless: true,
  ownPool: true,
};

export const LINK_SCREENS: Readonly<Record<string, ScreenSetup>> = {
  'link-open': atTitle('title', (app) => app.links.open(writeLink(FEAT, LONG_NAME).slice(0, -1))),
  'link-challenge': atTitle('title', (app) => (withSavedRun(app), app.links.open(writeLink(FEAT, LONG_NAME)))),
  'link-share': atTitle('title', (app) => app.links.share(FEAT)),
};
