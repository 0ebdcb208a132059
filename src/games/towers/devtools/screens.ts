import { cabinetScreens, expertClip } from '@/engine/cabinet/probe-screens';
import { inPlay, pressing, rendered, type ProbeModule, type ScreenDriver } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { centreOf } from '../sim/grid';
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

export default {
  screens: {
    ...cabinetScreens('towers', midGame, COURSE),
    'towers-saved'(driver) {
      driver.setSlots({ towers: { outcome: 'playing', tick: 1, score: 0, state: { course: 1 } } });
      return driver.showStartScreen();
    },
    'towers-placing': inPlay(midGame, 'play', pressing('tower4')),
    'towers-tower': inPlay(withChoices, 'play', tapFirstTower),
  },
  drawings,
} satisfies ProbeModule;
