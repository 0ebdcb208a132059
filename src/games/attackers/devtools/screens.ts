import { cabinetScreens, expertClip } from '@/engine/cabinet/probe-screens';
import { inPlay, LONG_SCORE, type ProbeModule, type ScreenSetup } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
// Importing the whole game keeps it in one chunk. Split by what the probe needs, it compresses worse.
import '../index';
import { REMIX_COURSE } from '../content/paces';
import { rules } from '../rules';
import { musterWave } from '../sim/remix/waves';
import { isRemix } from '../sim/state';
import { REMIX_DRAWINGS } from '../view/scenery';

/** Remix as the expert plays it from the start of a wave. The last second is played on the screen. */
function remixWave(wave: number, ticks: number): ScreenSetup {
  return inPlay(() => {
    const [live, expert] = [rules.game.create({ seed: 1, course: REMIX_COURSE }), rules.bot('expert', 1)];
    if (isRemix(live)) musterWave(live, wave);
    const play = (length: number): unknown[] =>
      Array.from({ length }, () => {
        const command = expert(live);
        rules.game.step(live, command);
        return command;
      });
    play(ticks - seconds(1));
    return { state: { ...structuredClone(live), score: LONG_SCORE }, commands: play(seconds(1)) };
  });
}

const screens = {
  ...cabinetScreens('attackers', expertClip(rules, 1, seconds(4.4))),
  'attackers-remix': remixWave(4, seconds(8)),
  'attackers-remix-banner': remixWave(15, seconds(1)),
  'attackers-remix-boss': remixWave(5, seconds(6.5)),
};

export default { screens, drawings: REMIX_DRAWINGS } satisfies ProbeModule;
