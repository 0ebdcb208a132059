// A gamepad, faked at `navigator.getGamepads`.

import { BUTTONS } from '@/engine/input/gamepad-bindings';
import { expect, IDLE, test } from './phone';

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function plugIn({ page }) {
  const chunks = () =>
    page.evaluate(() => performance.getEntriesByType('resource').filter(({ name }) => /gamepad/.test(name)).length);
  expect(await chunks()).toBe(0);
  await page.evaluate(() => {
    Object.assign(window, { polls: 0, pad: { mapping: 'standard', axes: [], buttons: [] } });
    navigator.getGamepads = () => (window.polls++, [null, window.pad]);
    dispatchEvent(new Event('gamepadconnected'));
  });
  await page.waitForFunction(() => window.polls > 0);
  const hold = async (names = [], axes = [0, 0]) => {
    const buttons = BUTTONS.map((name) => ({ pressed: names.includes(name) }));
    await page.evaluate((state) => void Object.assign(window.pad, state), { buttons, axes });
    await page.evaluate(frame);
  };
  const press = async (...names) => {
    for (const name of names) {
      await hold([name]);
      await hold();
    }
  };
  return { hold, press };
}

test.use({ serviceWorkers: 'block' });

test('a gamepad works the menus and plays every game, and lets go when it is unplugged', async ({ phone, page }) => {
  await phone.open();
  const { hold, press } = await plugIn(phone);
  const start = (game) => page.evaluate((name) => probe.start(name), game);
  const show = (screen) => page.evaluate((name) => probe.show(name), screen);
  const command = async () => (await phone.run(1), phone.lastCommand());

  await test.step('menus', async () => {
    await press('Up', 'Right');
    await expect(phone.button('Arcade')).toBeFocused();
    await expect(phone.button('Arcade')).toHaveCSS('outline-style', 'solid');
    await hold([], [0, -1]);
    await hold();
    await press('Up', 'Right', 'A');
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeFocused();
    await press('Down', 'Down', 'Down', 'Right', 'Right', 'A');
    await expect(phone.button('Left-handed')).toHaveAttribute('aria-pressed', 'true');
    await press('B');
    await expect(phone.button('Campaign')).toBeFocused();
  });

  await test.step('the arcade', async () => {
    await start('arcade');
    await hold([], [0.1, 0.1]);
    expect(await command()).toEqual(IDLE);
    await hold(['RT', 'LT', 'A', 'LB', 'RB', 'Down', 'Y'], [0, -1]);
    const all = { turbo: true, brake: true, pulse: true, emp: true, stasis: true, repair: true, next: true };
    expect(await command()).toEqual({ ...IDLE, ...all, y: 31 });
    await hold();
    expect(await command()).toEqual(IDLE);
    await expect(phone.button('Turbo').locator('kbd')).toHaveText('RT');
    await press('Start');
    await expect(phone.button('Resume')).toBeFocused();
    await press('B', 'View');
    await expect(phone.button('Zoom in')).toBeVisible();
    await press('B');
  });

  await test.step('a thumb that was firing picks no card', async () => {
    await phone.linger();
    await show('cards');
    await page.evaluate(frame);
    await press('A', 'A');
    await expect(page.locator('.cards h1')).toBeFocused();
    await phone.linger();
    await press('Down', 'Down', 'A');
    await phone.run(1);
    expect((await phone.state()).stage).not.toBe('cards');
  });

  await test.step('the campaign', async () => {
    await show('station');
    await press('X');
    await phone.run(2);
    expect((await phone.state()).visit.docked).toBe(false);
    await press('L3');
    expect((await command()).order).toEqual({ type: 'drones' });
    await show('chart');
    await page.evaluate(frame);
    await phone.linger();
    await page.getByRole('application').focus();
    await press('Right');
    await press('A');
    await phone.run(1);
    expect((await phone.state()).visit.course).toBeTruthy();
  });

  await test.step('the cabinets', async () => {
    for (const [game, fire] of [
      ['attackers', 'shoot'],
      ['breaker', 'launch'],
    ]) {
      await start(game);
      await hold(['A'], [-1, 0]);
      expect(await command()).toMatchObject({ move: -1, [fire]: true });
      await hold(['Right']);
      await command();
      expect(await command()).toMatchObject({ move: 1, [fire]: false });
      await hold();
    }
    await page.evaluate(() => probe.start('towers', { course: 2 }));
    await press('RB', 'RB', 'LB');
    await hold(['Left']);
    await phone.run(1);
    await press('A');
    await phone.run(30);
    expect((await phone.state()).towers).toMatchObject([{ kind: 'missile' }]);
    await press('RT');
    expect(await command()).toEqual({ order: { type: 'wave' } });
  });

  await test.step('a race, and the cable comes out', async () => {
    await start('races');
    await hold(['RT', 'Right']);
    expect(await command()).toMatchObject({ x: 31, turbo: true });
    const polls = await page.evaluate(() => {
      window.pad = null;
      dispatchEvent(new Event('gamepaddisconnected'));
      return window.polls;
    });
    await phone.tap('Resume');
    expect(await command()).toMatchObject({ x: 0, turbo: false });
    await page.evaluate(frame);
    expect(await page.evaluate(() => window.polls)).toBe(polls);
  });
});
