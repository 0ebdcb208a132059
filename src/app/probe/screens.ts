// Every screen and state of the HUD, set up with its longest realistic content. None of it is saved.

import { flightBot } from '../../bots/skills';
import { seconds } from '../../core/time';
import { offset } from '../../core/vector';
import { tellOf } from '../../flight/pilots/tells';
import { addRaider } from '../../flight/spawn';
import { arcade } from '../../modes/arcade/game';
import { arcadeScene } from '../../modes/arcade/mission';
import { ARCADE_RULES } from '../../modes/arcade/rules';
import type { ArcadeState } from '../../modes/arcade/state';
import type { InstallWay } from '../../platform/installer';
import { FAILURES, TROUBLES } from '../../ui/messages';
import type { Message, Screen } from '../../ui/shell';
import type { App } from '../app';

type Setter = (app: App) => Promise<void>;

const LONG_SCORE = 188_850;
const LONGEST_RUN_TICKS = seconds(600);
const runs = new Map<string, ArcadeState>();

/** The expert's run on one seed, up to a moment in it. */
function runUntil(moment: string, reached: (run: ArcadeState) => boolean): ArcadeState {
  const run = runs.get(moment) ?? arcade.create({ seed: 1 });
  const bot = flightBot('expert', 0, arcadeScene);
  while (!reached(run) && run.flight.tick < LONGEST_RUN_TICKS) arcade.step(run, bot(run));
  runs.set(moment, run);
  return structuredClone(run);
}

const arrival = (): ArcadeState => arcade.create({ seed: 1 });
const fight = (): ArcadeState => runUntil('fight', (run) => run.squadsSent === 5 && run.squadTicks > seconds(3));
const lodes = (): ArcadeState =>
  runUntil('lodes', (run) => run.task === 'lodes' && run.stage === 'fight' && run.stageTicks > seconds(3));
const duel = (): ArcadeState => runUntil('duel', ({ flight }) => tellOf(flight, ARCADE_RULES) !== undefined);

function crowded(): ArcadeState {
  const run = Object.assign(duel(), { score: LONG_SCORE, streak: 40 });
  const { flight } = run;
  ['tank', 'shooter', 'splitter', 'chaser', 'chaser', 'shooter'].forEach((model, index) => {
    addRaider({ state: flight, rules: ARCADE_RULES }, model, offset(flight.player, index, 260));
  });
  Object.assign(flight.kit, { salvage: 1288, pulseCharge: 1, supplies: { repair: 12, emp: 10, stasis: 0 } });
  Object.assign(flight.player, { hull: 28, graceTicks: seconds(2) });
  return run;
}

function ending(stage: 'won' | 'lost'): ArcadeState {
  const run = Object.assign(lodes(), { stage, score: LONG_SCORE });
  run.tally = { kills: 128, longestStreak: 104, deepestChain: 3, damageTaken: 1046 };
  if (stage === 'lost') run.flight.player.hull = 0;
  return run;
}

function reset(app: App, notice: Message | null = null): void {
  app.screen.value = 'title';
  app.notice.value = notice;
  app.updateReady.value = false;
}

function inPlay(state: () => ArcadeState, screen: Screen, ticks: number, then?: (app: App) => unknown): Setter {
  return async (app) => {
    reset(app);
    await app.start('arcade', { state: state(), commands: [], rehearsal: true }, screen);
    for (let tick = 0; tick < ticks; tick++) app.runner.current.value?.session.step('expert');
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
  const state = fight();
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
  arrival: inPlay(arrival, 'play', 1),
  fight: inPlay(fight, 'play', 60),
  lodes: inPlay(lodes, 'play', 60),
  flagship: inPlay(duel, 'play', 100),
  crowded: inPlay(crowded, 'play', 30, burstOfNews),
  details: inPlay(crowded, 'play', 30, (app) => (burstOfNews(app), app.act('details'))),
  more: inPlay(fight, 'more', 60),
  pause: inPlay(fight, 'pause', 60),
  'pause-notice': inPlay(fight, 'pause', 60, (app) => (app.notice.value = TROUBLES.unsaved)),
  won: inPlay(
    () => ending('won'),
    'result',
    1,
    (app) => (app.newRecord.value = true),
  ),
  lost: inPlay(
    () => ending('lost'),
    'result',
    1,
    (app) => (app.newRecord.value = false),
  ),
};
