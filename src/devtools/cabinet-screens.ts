// Each cabinet's title, first moment, play, pause and game over, from the expert's own games.

import { attackersBot } from '@/games/attackers/bot/bots';
import { breakerBot } from '@/games/breaker/bot/bots';
import { towersBot } from '@/games/towers/bot/bots';
import { attackers } from '@/games/attackers/sim/game';
import { breaker } from '@/games/breaker/sim/game';
import { towers } from '@/games/towers/sim/game';
import { centreOf } from '@/games/towers/content/maps';
import type { Game, Controller } from '@/engine/sim/game';
import type { Clip } from '@/engine/sim/replay';
import { seconds } from '@/engine/sim/ticks';
import { CABINETS, type CabinetName } from '@/engine/save/profile';
import { termsOf } from '@/engine/ui/challenge-widgets';
import type { App } from '@/shell/app';
import { LONG_NAME, LONG_SCORE } from '@/games/arcade/devtools/fight-scenes';
import { atTitle, playing, rendered, type ScreenSetup } from './screen-setup';

const LEAD_IN_TICKS = 20;

/** Played once, since several screens show it. */
function after<State extends { score: number }, Command>(
  game: Game<State, Command, unknown>,
  bot: Controller<State, Command>,
  course: number,
  ticks: number,
): () => Clip<State, Command> {
  let moment: Clip<State, Command> | undefined;
  return () => {
    if (moment) return moment;
    const live = game.create({ seed: 1, course });
    const step = (): Command => {
      const command = bot(live);
      game.step(live, command);
      return command;
    };
    for (let tick = 0; tick < ticks; tick++) step();
    moment = {
      state: { ...structuredClone(live), score: LONG_SCORE },
      commands: Array.from({ length: LEAD_IN_TICKS }, step),
    };
    return moment;
  };
}

const MOMENTS = {
  attackers: after(attackers, attackersBot('expert', 1), 1, seconds(4.4)),
  towers: after(towers, towersBot('expert', 1), 2, seconds(150)),
  breaker: after(breaker, breakerBot('expert', 1), 6, seconds(13)),
};

function screensOf(name: CabinetName): [string, ScreenSetup][] {
  const inPlay = playing(name);
  const withRecord = (app: App): void => {
    const terms = termsOf({ game: name, seed: 1, score: 0, course: app.runner.current.value?.session.course ?? 1 });
    const toBeat = { [name]: { name: LONG_NAME, score: LONG_SCORE - 1, terms } };
    app.profile.value = { ...app.profile.value, records: { [name]: LONG_SCORE }, seeds: { [name]: 1 }, toBeat };
    app.launcher.newRecord.value = true;
  };
  return [
    [`${name}-title`, atTitle('title', (app) => ((app.slots.value = {}), app.lobby.choose(name)))],
    [`${name}-start`, atTitle('title', (app) => app.launcher.start(name, { setup: { seed: 1 }, rehearsal: true }))],
    [name, inPlay(MOMENTS[name], 'play')],
    [`${name}-pause`, inPlay(MOMENTS[name], 'pause')],
    [`${name}-over`, inPlay(MOMENTS[name], 'result', withRecord)],
  ];
}

/** At tier 2 a tower's panel is at its longest, with both of its last tiers to choose from. */
function withChoices(): ReturnType<typeof MOMENTS.towers> {
  const { state } = MOMENTS.towers();
  const standing = state.towers.map(
    (tower) => ({ ...tower, kind: 'missile', tier: 2, branch: null, priority: 'strongest' }) as const,
  );
  return { state: { ...state, towers: standing }, commands: [] };
}

async function chooseTower(app: App): Promise<void> {
  const [tower] = withChoices().state.towers;
  await rendered();
  app.runner.draw();
  const { x: clientX = 0, y: clientY = 0 } =
    (tower && app.runner.desk?.renderer.camera.toScreen(centreOf(tower))) ?? {};
  for (const type of ['pointerdown', 'pointerup'])
    document.querySelector('.surface')?.dispatchEvent(new PointerEvent(type, { clientX, clientY }));
}

export const CABINET_SCREENS: Readonly<Record<string, ScreenSetup>> = {
  ...Object.fromEntries(CABINETS.flatMap(screensOf)),
  'towers-saved': atTitle('title', (app) => {
    app.slots.value = {
      towers: { outcome: 'playing', tick: 1, score: 0, label: 'Tower Defense · Switchback', state: null },
    };
    return app.lobby.choose('towers');
  }),
  'towers-placing': playing('towers')(MOMENTS.towers, 'play', (app) => app.act('tower4')),
  'towers-tower': playing('towers')(withChoices, 'play', chooseTower),
};
