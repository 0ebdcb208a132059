// A short play of every game in the registry: by touch, on the production build, in a phone's viewport.

import { hashState } from '@/engine/sim/hash';
import { seconds } from '@/engine/sim/ticks';
import { centreOf, SQUARES } from '@/games/towers/sim/grid';
import { whyRefused } from '@/games/towers/sim/orders';
import { GAMES } from '@/shell/game-lookup';
import { measureCanvas } from '@tests/browsers/picture';
import { holdBackDrawing } from '@tests/browsers/watch';
import { expect, test } from '@tests/e2e/phone';
import { loadRules } from '../../scripts/game-rules';

const TICKS = 30;
/** A race reads no stick until its countdown is over. */
const WAITING_TICKS = { races: seconds(4) };

/** A thumb lands low on the left, moves right and stays down, which steers a ship or slides a platform. */
async function dragRight({ fingers }) {
  await fingers.down(1, { x: 70, y: 700 });
  await fingers.move(1, { x: 130, y: 700 });
  return () => fingers.up(1);
}

async function buildTower(phone) {
  const state = await phone.state();
  const square = SQUARES.filter((one) => !whyRefused(state, { type: 'build', kind: 'laser', ...one })).at(20);
  await phone.fingers.tap(await phone.page.evaluate((point) => probe.toScreen(point), centreOf(square)));
  await phone.tap('Build');
}

/** The gesture for each game that a drag does not play. A gesture that leaves a finger down returns how to lift it. */
const GESTURES = { towers: buildTower };

/** The hash that Node gives for a state after these commands. */
function hashAfter(game, start, commands) {
  const state = structuredClone(start);
  for (const command of commands) game.step(state, command);
  return hashState(state);
}

test.use({ drawing: true });

for (const { name, title } of GAMES) {
  test(`${name} is played by touch, drawn, saved and continued`, async ({ phone, page }) => {
    await test.step('it opens from the title', async () => {
      await page.addInitScript(holdBackDrawing);
      await phone.open();
      await phone.tap(title());
      await phone.button('Start').or(phone.button('Pause')).waitFor();
      if (await phone.button('Start').isVisible()) await phone.tap('Start');
      await phone.button('Pause').waitFor();
      expect(await phone.status()).toMatchObject({ game: name, paused: false });
    });

    await test.step('a thumb changes how it plays out', async () => {
      await phone.run(WAITING_TICKS[name] ?? 1);
      const [start, idle, { tick }] = [await phone.state(), await phone.lastCommand(), await phone.status()];
      const lift = await (GESTURES[name] ?? dragRight)(phone);
      await phone.run(TICKS);
      await lift?.();
      const { game } = await loadRules(name);
      const commands = (await page.evaluate(() => probe.recent().commands)).slice(-TICKS);
      const hash = hashAfter(game, start, commands);
      expect(await phone.status()).toMatchObject({ tick: tick + TICKS, hash });
      expect(hash).not.toBe(hashAfter(game, start, Array(TICKS).fill(idle)));
    });

    await test.step('the canvas shows it', async () => {
      await page.evaluate(() => (window.drawing = true));
      await phone.run(0);
      await page.evaluate(() => delete window.drawing);
      const driver = {
        evaluate: (work, given) => page.evaluate(work, given),
        screenshot: async () => (await page.screenshot()).toString('base64'),
      };
      const { colours } = await measureCanvas(driver, { x: 0, y: 0 });
      expect(colours).toBeGreaterThan(2000);
    });

    await test.step('a pause saves it, and after a reload Continue opens the same state', async () => {
      const { hash } = await phone.status();
      await phone.tap('Pause');
      await expect(page.getByText('Saved', { exact: true })).toBeVisible();
      await page.reload();
      await phone.hold();
      await phone.tap('Continue');
      await phone.button('Resume').waitFor();
      expect(await phone.status()).toMatchObject({ game: name, hash, paused: true });
    });

    await test.step('it runs on by its own clock', async () => {
      const { tick } = await phone.status();
      await phone.tap('Resume');
      await page.evaluate(() => probe.hold(false));
      await page.waitForFunction((from) => probe.status().tick > from, tick);
    });
  });
}
