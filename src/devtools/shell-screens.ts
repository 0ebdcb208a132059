// The shell's own screens for the probe, each with its longest realistic content.

import { LONG_NAME, LONG_SCORE } from '@/engine/game/probe-screens';
import { loadGame } from '@/engine/game/entry';
import { NO_INPUT } from '@/engine/input/controls';
import type { InstallMethod } from '@/engine/pwa/install-prompt';
import { seconds } from '@/engine/sim/ticks';
import { gameNamed } from '@/shell/game-lookup';
import type { App } from '@/shell/app';
import { FAILURE_NOTICES, STORAGE_NOTICES } from '@/shell/error-messages';
import { writeLink } from '@/shell/links/link-format';
import { askForTap } from '@/shell/save-file';
import { SAVE_SCREENS } from './save-screens';

/** `show` sets up another of the probe's screens, to build on. */
export type ShellScreenSetup = (app: App, show: (screen: string) => Promise<unknown>) => Promise<unknown>;

const REPLAY_TICKS = seconds(9.5);
const RESULT = { game: 'arcade', seed: 1, score: LONG_SCORE, level: 'overload', endless: true, ownPool: true };
const LONG_ERROR =
  "TypeError: undefined is not an object (evaluating 'e.flight.raiders[t].hull') (flight-BH4rArJa.js:1:204816)";
const SHADER_LOG = "ERROR: 0:212: 'shardAt' : expression too complex ERROR: 1 compilation errors. No code generated.";

function over(screen: string, then: (app: App) => unknown): ShellScreenSetup {
  return (app, show) => show(screen).then(() => then(app));
}

function install(method: InstallMethod): ShellScreenSetup {
  return over('title', ({ lazyScreens }) => lazyScreens.showInstallGuide(method));
}

async function sampleLink(name = LONG_NAME): Promise<string> {
  return writeLink(RESULT, name, (await loadGame(gameNamed(RESULT.game))).rules);
}

async function watchReplay({ lazyScreens, runner }: App): Promise<void> {
  await lazyScreens.watchReplay();
  for (let tick = 0; tick < REPLAY_TICKS; tick++) runner.step();
}

/** Nobody plays, so the game is soon lost. It must have no menu on the way, which would wait for ever. */
function replayOfDeath(game: string, ruleset?: string): ShellScreenSetup {
  return over('title', async (app) => {
    await app.launcher.start(gameNamed(game), { setup: { seed: 1, level: 'overload', ruleset }, unsaved: true });
    const session = app.runner.current.value?.session;
    while (session?.status().outcome === 'playing') session.step(NO_INPUT);
    app.router.showGame('result');
    await watchReplay(app);
  });
}

export const SHELL_SCREENS: Readonly<Record<string, ShellScreenSetup>> = {
  title: ({ runner, menus }) => (runner.stop(), menus.attract()),
  'title-notice': over('title-arcade', ({ notices }) => (notices.current.value = STORAGE_NOTICES.newer)),
  'title-update': over('title-arcade', ({ updates }) => (updates.updateReady.value = true)),
  settings: over('title', ({ router }) => router.push({ name: 'settings' })),
  'install-ios': install('ios'),
  'install-http': install('insecure'),
  install: install('menu'),
  loading: over('title', ({ router }) => router.reset({ name: 'loading' })),
  failure: over('title', ({ notices }) => notices.fail(FAILURE_NOTICES.webgl)),
  error: over('fight', ({ notices }) => notices.fail(FAILURE_NOTICES.error, LONG_ERROR)),
  'failure-start': over('title', ({ notices }) => notices.fail(FAILURE_NOTICES.start, LONG_ERROR)),
  'failure-shader': over('title', ({ notices }) => notices.fail(FAILURE_NOTICES.shader, SHADER_LOG)),
  'failure-graphics': over('pause', ({ router }) => router.cover(true)),
  'pause-notice': over('pause', ({ notices }) => (notices.current.value = STORAGE_NOTICES.blocked)),
  'link-open': over('title', async ({ lazyScreens }) => lazyScreens.openLink((await sampleLink()).slice(0, -1))),
  'link-challenge': over('title-arcade', async ({ lazyScreens }) => lazyScreens.openLink(await sampleLink())),
  'link-choice': over('title', async ({ lazyScreens }) =>
    lazyScreens.openLink(`${await sampleLink()} ${await sampleLink('Ann')} {"format":"world-explorer-saves"}`),
  ),
  'link-share': over('title', ({ lazyScreens }) => lazyScreens.share({ result: RESULT })),
  ...Object.fromEntries(Object.entries(SAVE_SCREENS).map(([name, setUp]) => [name, over('title', setUp)])),
  unsaved: over('title', ({ notices }) => (notices.current.value = STORAGE_NOTICES.unsaved)),
  'title-slow': over('title', ({ notices }) => (notices.current.value = STORAGE_NOTICES.slow)),
  'pause-occupied': over('pause', ({ notices }) => (notices.current.value = STORAGE_NOTICES.occupied)),
  'file-ready': over('title', ({ router }) => askForTap(router, () => undefined)),
  elsewhere: over('title', ({ saves }) => (saves.tabLock.state.value = 'waiting')),
  replay: replayOfDeath('arcade', 'original'),
  'replay-cabinet': replayOfDeath('attackers'),
  'replay-race': over('title', async (app) => {
    await app.launcher.start(gameNamed('races'), { setup: { seed: 1 }, unsaved: true });
    for (let tick = 0; tick < REPLAY_TICKS; tick++) app.runner.step(true);
    await watchReplay(app);
  }),
  'take-over': over('practice', ({ router }) => (router.awaitingInput.value = true)),
  practice: over('fight', ({ launcher, runner }) => {
    const { state, commands } = runner.current.value?.session.recent() ?? { state: null, commands: [] };
    return launcher.start(gameNamed('arcade'), { state, commands, practice: true });
  }),
};
