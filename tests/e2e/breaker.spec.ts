// Brick Breaker's Run and its editor, by touch and by keys.

import { breaker } from '@/games/breaker/sim/game';
import { PERK_TEXT } from '@/games/breaker/text/perks';
import { playFrom } from './cabinets';
import { expect, test } from './phone';

test.use({ serviceWorkers: 'block' });

/** A run whose first level has just lost its last brick. */
const clearedRun = () => ({ ...breaker.create({ seed: 1, course: 2 }), bricks: [] });
const REST_TICKS = 80;

test('a run is chosen on the start screen, and keeps a record apart from the classic one', async ({ phone, page }) => {
  await phone.open();
  for (const name of ['Brick Breaker', 'Run', 'Start']) await phone.tap(name);
  await expect(page.locator('.readout.level')).toContainText('1/7');
  await expect(page.locator('.perk-badges li')).toHaveCount(1);
  await phone.run(600, { bot: true });
  while ((await phone.status()).outcome === 'playing') {
    await page.keyboard.press('1');
    await page.keyboard.press('Space');
    await phone.run(600);
  }
  await expect(page.locator('.cabinet-heading')).toContainText('New record');
  await expect(page.locator('.perk-badges li').first()).toBeVisible();
  await phone.tap('Classic');
  await expect(page.locator('.cabinet-heading')).not.toContainText(/New record|Best/);
});

test('the choice of a perk ignores a busy thumb, waits, and is still there after a reload', async ({ phone, page }) => {
  await phone.open();
  await playFrom(page, 'breaker', clearedRun());
  await page.evaluate((ticks) => {
    probe.run(ticks);
    dispatchEvent(new KeyboardEvent('keydown', { key: '1', code: 'Digit1' }));
    probe.run(2);
  }, REST_TICKS);
  const { tick, run, level } = await phone.state();
  expect([level, run.offer.length]).toEqual([1, 3]);
  await phone.run(600);
  expect((await phone.status()).tick).toBe(tick);

  await phone.linger();
  await phone.tap('Pause');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await phone.open();
  for (const name of ['Continue', 'Resume']) await phone.tap(name);
  const { perk, rank } = run.offer[1];
  await phone.tap(PERK_TEXT[perk].name());
  await phone.run(2);
  expect(await phone.state()).toMatchObject({
    level: 2,
    perks: { ranks: { [perk]: rank } },
    balls: { 0: { stuck: true } },
  });
  await expect(phone.button('Launch')).toBeVisible();
});

test('3 takes the third perk, and Space takes none', async ({ phone, page }) => {
  await phone.open();
  await playFrom(page, 'breaker', clearedRun());
  await phone.run(REST_TICKS);
  await phone.linger();
  const { perk, rank } = (await phone.state()).run.offer[2];
  for (const key of ['Space', '3']) {
    await page.keyboard.press(key);
    await phone.run(1);
  }
  expect((await phone.state()).perks.ranks[perk]).toBe(rank);
});

test('a level is painted by finger, and can be shared once it is cleared', async ({ phone, page }) => {
  await phone.open();
  for (const name of ['Brick Breaker', 'Editor']) await phone.tap(name);
  await expect(page.locator('.design-status')).toContainText('Paint a brick');
  const board = await page.locator('.design-picture > svg > rect').first().boundingBox();
  const at = (across, down) => ({ x: board.x + board.width * across, y: board.y + board.height * down });
  await phone.tap('Green');
  await phone.fingers.down(1, at(0.32, 0.525));
  await phone.fingers.move(1, at(0.68, 0.525));
  await phone.fingers.up(1);
  await expect(page.locator('.design-name')).toContainText('5 bricks');
  await expect(phone.button('Share')).toHaveCount(0);
  await phone.tap('Test');
  await expect(page.locator('.readout.par')).toBeVisible();
  await phone.run(3600, { bot: true });
  await expect(page.getByText(/Cleared with \d lives left/)).toBeVisible();
  await expect(phone.button('Share')).toBeVisible();
});
