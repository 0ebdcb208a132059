// The replay viewer after a death, over a flight and over a cabinet; the viewer over a race; and practice.

import { seconds } from '@/engine/sim/ticks';
import { NO_INPUT } from '@/engine/input/controls';
import type { GameName } from '@/games/registry';
import { fight } from '@/games/arcade/devtools/fight-scenes';
import { atTitle, type ScreenSetup } from './screen-setup';

const SHOWN_TICKS = seconds(9.5);

/** Nobody plays, so the game is soon lost. */
function lastSeconds(game: GameName): ScreenSetup {
  return atTitle('title', async (app) => {
    await app.launcher.start(game, { setup: { seed: 1, level: 'overload' }, rehearsal: true });
    const session = app.runner.current.value?.session;
    while (session?.status().outcome === 'playing') session.step(NO_INPUT);
    app.open('result');
    await app.replays.watch();
    for (let tick = 0; tick < SHOWN_TICKS; tick++) app.runner.step();
  });
}

const race = atTitle('title', async (app) => {
  await app.launcher.start('races', { setup: { seed: 1 }, rehearsal: true });
  for (let tick = 0; tick < SHOWN_TICKS; tick++) app.runner.step(true);
  await app.replays.watch();
  for (let tick = 0; tick < SHOWN_TICKS; tick++) app.runner.step();
});

export const REPLAY_SCREENS: Readonly<Record<string, ScreenSetup>> = {
  replay: lastSeconds('arcade'),
  'replay-cabinet': lastSeconds('attackers'),
  'replay-race': race,
  practice: atTitle('title', (app) => app.launcher.start('arcade', { ...fight(), practice: true })),
};
