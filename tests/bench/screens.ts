// Every screen that the probe can show, which takes in each world, flagship, job and cabinet.

import { MOST_DRAW_CALLS, openGame, report } from './rig';

async function showAll() {
  const { shaders } = drawn;
  for (const screen of probe.screens()) await probe.show(screen);
  return { screens: probe.screens().length, calls: drawn.mostCalls, shaders: drawn.shaders - shaders };
}

export async function measureScreens() {
  const page = await openGame();
  const { screens, calls, shaders } = await page.evaluate(showAll);
  await page.close();
  report(`All ${screens} screens: most draw calls`, calls, '', MOST_DRAW_CALLS);
  report(`All ${screens} screens: shaders compiled after the title`, shaders, '', 0);
}
