import { cabinetScreens, expertClip } from '@/engine/cabinet/probe-screens';
import { inPlay, rendered, type ProbeModule, type ScreenSetup } from '@/engine/game/probe-screens';
import type { Clip } from '@/engine/sim/recorder';
import { seconds } from '@/engine/sim/ticks';
// Importing the whole game keeps it in one chunk. Split by what the probe needs, it compresses worse.
import '../index';
import { COURSES } from '../content/modes';
import { RUN_LENGTH } from '../content/run-levels';
import { rules } from '../rules';
import type { Perks } from '../sim/perks/state';
import { startLevel, winLevel } from '../sim/rounds';
import type { BreakerCommand, BreakerState } from '../sim/state';
import * as drawings from '../view/drawings';

type BreakerClip = Clip<BreakerState, BreakerCommand>;

const { game } = rules;
const FIRE_BUILD = { ember: 2, cannons: 3, lightning: 2, juggler: 1, net: 2, midas: 1, magnet: 1 };
const GUARD_BUILD = { drill: 1, wrecker: 1, mirror: 2, bullseye: 1, stasis: 2, streak: 1, boomerang: 3 };

/** The expert's game from `ticks` after a state of one's choosing. */
function clipFrom(create: () => BreakerState, ticks: number): () => BreakerClip {
  return expertClip({ ...rules, game: { ...game, create } }, COURSES.classic, ticks);
}

function runAt(level: number, ranks: Perks['ranks']): BreakerState {
  const state = game.create({ seed: 1, course: COURSES.run });
  state.perks.ranks = { ...ranks };
  startLevel(state, level);
  return state;
}

/** The wordiest cards: each has a price, completes a pair, and one gives two ranks. */
function wordiestChoice(): BreakerClip {
  const state = runAt(RUN_LENGTH - 1, { drill: 2, hatchery: 1, magnet: 1, ember: 1, net: 3, cannons: 1 });
  winLevel({ state, events: [] });
  const offer = (['wrecker', 'streak', 'midas'] as const).map((perk, index) => ({ perk, rank: index === 0 ? 2 : 1 }));
  return { state: { ...state, run: state.run && { ...state.run, offer, restTicks: 0 } }, commands: [] };
}

const inRun = clipFrom(() => runAt(5, FIRE_BUILD), seconds(9));
const screens: Record<string, ScreenSetup> = {
  ...cabinetScreens(
    'breaker',
    clipFrom(() => game.create({ seed: 1, level: '6' }), seconds(13)),
  ),
  'breaker-run-start': (driver) => driver.play({ setup: { seed: 1, course: COURSES.run } }),
  async 'breaker-editor'(driver) {
    await driver.showStartScreen();
    await driver.host.showShelf('breaker');
    await rendered();
  },
  'breaker-run': inPlay(inRun),
  'breaker-perks': inPlay(wordiestChoice),
  'breaker-warden': inPlay(clipFrom(() => runAt(RUN_LENGTH, GUARD_BUILD), seconds(7.3))),
  'breaker-run-over': inPlay(inRun, 'result', (driver) => driver.setProfile({ courses: { breaker: COURSES.run } })),
};

export default { screens, drawings } satisfies ProbeModule;
