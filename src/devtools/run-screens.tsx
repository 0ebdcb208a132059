// The probe's screens for a saved challenge, the question before a game is replaced, and the list of past runs.

import type { VNode } from 'preact';
import { loadGame } from '@/engine/game/entry';
import { LONG_NAME, LONG_SCORE, rendered } from '@/engine/game/probe-screens';
import type { Slot } from '@/engine/save/save-layout';
import { seconds } from '@/engine/sim/ticks';
import type { App } from '@/shell/app';
import { gameNamed } from '@/shell/game-lookup';
import type { PastRun } from '@/shell/runs/past-run-store';
import { PastRunsScreen } from '@/shell/runs/past-runs-screen';
import type { ShellScreenSetup } from './shell-screens';

const challenger = { name: LONG_NAME };

/** Lists a saved game and a saved challenge. Neither is stored. */
async function listSaves({ saves }: App, name: string): Promise<void> {
  const entry = gameNamed(name);
  const state = (await loadGame(entry)).rules.game.create({ seed: 1 });
  const slot: Slot = { outcome: 'playing', tick: seconds(754), score: entry.timed ? 0 : LONG_SCORE, state };
  const { challengeSlot = '' } = entry;
  saves.slots.value = { [name]: slot, [challengeSlot]: { ...slot, notes: { challenger } } };
  saves.profile.value = { ...saves.profile.value, last: challengeSlot };
}

function startScreenWithSaves(name: string, then?: (app: App) => unknown): ShellScreenSetup {
  return async (app, show) => {
    await show('title');
    await listSaves(app, name);
    await app.menus.choose(name);
    await then?.(app);
  };
}

function replacing(slot: string): ShellScreenSetup {
  return startScreenWithSaves('towers', async ({ launcher }) => {
    launcher.begin(slot);
    while (launcher.busy.value) await rendered();
  });
}

function sampleRun(id: number, change: Partial<PastRun>): PastRun {
  const [course, score] = [id + 1, LONG_SCORE - id * 31_070];
  return {
    id,
    game: 'towers',
    recordKey: `sample${id}`,
    isSeedRecord: false,
    course,
    score,
    givenUp: false,
    endedAt: Date.UTC(2026, 8, 28 - id, 12),
    rules: 1,
    result: { game: 'towers', seed: 1, course, score },
    isLast: false,
    isBest: true,
    replayBytes: 1,
    ...change,
  };
}

function pastRuns(runs: readonly PastRun[]): ShellScreenSetup {
  return startScreenWithSaves('towers', async ({ router, lazyScreens }) => {
    const game = gameNamed('towers');
    const definition = await loadGame(game);
    const view = (): VNode => (
      <PastRunsScreen
        game={game}
        definition={definition}
        runs={runs}
        onWatch={() => undefined}
        onShare={(result) => lazyScreens.share({ result })}
      />
    );
    router.push({ name: 'page', view });
  });
}

export const RUN_SCREENS: Readonly<Record<string, ShellScreenSetup>> = {
  'title-challenge': (app, show) => show('title').then(() => listSaves(app, 'towers')),
  ...Object.fromEntries(
    ['arcade', 'races', 'attackers', 'towers', 'breaker'].map((name) => [
      `${name}-saved-challenge`,
      startScreenWithSaves(name),
    ]),
  ),
  'replace-game': replacing('towers'),
  'replace-challenge': replacing('towers-challenge'),
  'past-runs-empty': pastRuns([]),
  'past-runs': pastRuns([
    sampleRun(0, { isLast: true, givenUp: true, challenger }),
    sampleRun(1, { givenUp: true, replayBytes: 0 }),
  ]),
};
