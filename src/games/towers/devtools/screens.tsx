import { cabinetScreens, expertClip } from '@/engine/cabinet/probe-screens';
import {
  inPlay,
  LONG_SCORE,
  pressing,
  rendered,
  type ProbeModule,
  type ScreenDriver,
  type ScreenSetup,
} from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { TOUR } from '../content/tour';
import { centreOf } from '../sim/grid';
import { courseMap } from '../sim/map';
// Importing the whole game keeps it in one chunk. Split by what the probe needs, it compresses worse.
import '../index';
import { rules } from '../rules';
import * as drawings from '../view/drawings';

const COURSE = 2;
const midGame = expertClip(rules, COURSE, seconds(150));

/** At tier 2 a tower's panel is at its longest, with both of its last tiers to choose from. */
function withChoices(): ReturnType<typeof midGame> {
  const { state } = midGame();
  const towers = state.towers.map(
    (tower) => ({ ...tower, kind: 'missile', tier: 2, branch: null, priority: 'strongest' }) as const,
  );
  return { state: { ...state, towers }, commands: [] };
}

async function tapFirstTower(driver: ScreenDriver): Promise<void> {
  const [tower] = withChoices().state.towers;
  await rendered();
  const { x: clientX = 0, y: clientY = 0 } = (tower && driver.toScreen(centreOf(tower))) ?? {};
  for (const type of ['pointerdown', 'pointerup'])
    document.querySelector('.surface')?.dispatchEvent(new PointerEvent(type, { clientX, clientY }));
}

/** The stars on the first maps, which leave the tour's second half locked. */
const STARS = [3, 3, 2, 1, 2, 1];
const HELD_COURSE = 12;

function onTour(course: number, then: ScreenSetup): ScreenSetup {
  return (driver) => {
    const stars = Object.fromEntries(TOUR.map(({ id }, index) => [id, STARS[index] ?? 0]));
    driver.setSlots({});
    driver.setProfile({ progress: { towers: { stars } }, courses: { towers: course } });
    return then(driver);
  };
}

async function showTour(driver: ScreenDriver): Promise<void> {
  const { TourPage } = await import('../ui/tour-page');
  await driver.showStartScreen();
  driver.host.openPage(() => <TourPage />);
}

function heldMap(): ReturnType<typeof midGame> {
  const wave = courseMap(HELD_COURSE).waves.length;
  const state = { ...rules.game.create({ seed: 1, course: HELD_COURSE }), wave, cleared: wave, waveTicks: 0 };
  return { state: { ...state, lives: 9, score: LONG_SCORE }, commands: [] };
}

/** They differ only in the world behind the HUD, as the arcade's arenas do. */
const TOUR_FIGHTS = TOUR.map(({ id, course }) => [
  `arena-towers-${id}`,
  inPlay(expertClip(rules, course, seconds(100))),
]);

export default {
  screens: {
    ...cabinetScreens('towers', midGame, COURSE),
    'towers-saved'(driver) {
      driver.setSlots({ towers: { outcome: 'playing', tick: 1, score: 0, state: { course: 1 } } });
      return driver.showStartScreen();
    },
    'towers-classic': onTour(COURSE, (driver) => driver.showStartScreen()),
    'towers-tour': onTour(HELD_COURSE + 3, showTour),
    'towers-law': (driver) => driver.play({ setup: { seed: 1, course: HELD_COURSE + 3 } }),
    'towers-held': onTour(
      HELD_COURSE + 1,
      inPlay(heldMap, 'result', (driver) => driver.setNotes({ seed: 1 })),
    ),
    ...Object.fromEntries(TOUR_FIGHTS),
    'towers-placing': inPlay(midGame, 'play', pressing('tower4')),
    'towers-tower': inPlay(withChoices, 'play', tapFirstTower),
  },
  drawings,
} satisfies ProbeModule;
