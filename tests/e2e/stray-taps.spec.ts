// The stray taps that cost most, each as a player meets it. The sweep beside this file tries every other button.

import { seconds } from '@/engine/sim/ticks';
import { earlyCampaign, inRadiationCloud } from '@/games/campaign/devtools/fixtures';
import { writeLink } from '@/shell/links/link-format';
import { GAME_RULES } from '@tests/games/game-rules';
import { expect, IDLE, test } from './phone';

const show = (page, screen) => page.evaluate((name) => probe.show(name), screen);
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** Double taps a button in play, and returns the orders that the game was given. */
async function ordersOfDoubleTap(phone, name, gapMilliseconds) {
  const { tick } = await phone.status();
  await phone.doubleTap(name, () => phone.run(2), gapMilliseconds);
  await phone.run(2);
  const ticks = (await phone.status()).tick - tick;
  const commands = await phone.page.evaluate(() => probe.recent().commands);
  return commands.slice(-ticks).flatMap(({ order, next }) => order?.type ?? (next ? 'next' : []));
}

/** Taps one spot four times a second, on the page's clock too, until `isDone` and for two seconds more. */
async function hammer({ page, fingers }, spot, isDone) {
  for (let more = 8; more > 0; more -= Number(await isDone())) {
    await fingers.tap(spot, 0.2);
    await page.evaluate(async (ticks) => {
      const later = performance.now() + 250;
      performance.now = () => later;
      await probe.run(ticks);
    }, seconds(0.25));
  }
}

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ phone }) => phone.open());

test.describe('a double tap', () => {
  test('on Upgrade buys one level', async ({ phone, page }) => {
    await show(page, 'guns');
    expect(await ordersOfDoubleTap(phone, 'Upgrade')).toEqual(['improve']);
  });

  test('on Collect your pay buys nothing', async ({ phone, page }) => {
    await show(page, 'station');
    await expect(phone.button('Next step')).toContainText('Collect your pay');
    expect(await ordersOfDoubleTap(phone, 'Next step')).toEqual(['next']);
    expect((await phone.state()).pilot.rewards).toBe(0);
  });

  test('on Sign, 516 ms apart, leaves the contract signed', async ({ phone, page }) => {
    await show(page, 'contracts-new');
    await page.locator('.contract-board .shop-item').first().tap();
    await phone.run(seconds(1));
    expect(await ordersOfDoubleTap(phone, 'Sign', 516)).toEqual(['sign']);
    await expect(page.getByRole('alertdialog')).toBeHidden();
  });

  test('on Follow, or on Go there, does not undo it', async ({ phone, page }) => {
    await show(page, 'goals');
    expect(await ordersOfDoubleTap(phone, 'Follow the story')).toHaveLength(1);
    await show(page, 'galaxy');
    expect(await ordersOfDoubleTap(phone, 'Go there')).toHaveLength(1);
  });

  test('on Open link stops at the challenge', async ({ phone, page }) => {
    await phone.tap('Open a link or replay');
    const result = { game: 'attackers', seed: 7, score: 900, course: 1 };
    await page.getByLabel('Link').fill(writeLink(result, 'Ada', GAME_RULES.attackers));
    await phone.doubleTap('Open link', () => expect(heading(page, 'Challenge')).toBeVisible());
    await phone.run(1);
    await expect(heading(page, 'Challenge')).toBeVisible();
    expect((await phone.status()).game).toBeNull();
  });

  test('on Share’s Back stops at the result', async ({ phone, page }) => {
    await show(page, 'lost');
    await phone.tap('Share');
    await expect(phone.button('Copy link')).toBeVisible();
    await phone.doubleTap('Back', () => expect(phone.button('Retry')).toBeVisible());
    await phone.run(1);
    await expect(phone.button('Retry')).toBeVisible();
    await expect(page.getByRole('alertdialog')).toBeHidden();
  });

  for (const [screen, home] of [
    ['title', 'Campaign'],
    ['pause', 'Resume'],
  ])
    test(`on Settings from the ${screen} turns nothing on, and on its Back starts nothing`, async ({ phone, page }) => {
      await show(page, screen);
      const before = await phone.status();
      await phone.doubleTap('Settings', () => expect(heading(page, 'Settings')).toBeVisible());
      await expect(page.getByRole('button', { pressed: true })).toHaveText([/Sound/, /Vibration/]);
      await phone.doubleTap('Back', () => expect(phone.button(home)).toBeVisible());
      await phone.run(10);
      await expect(phone.button(home)).toBeVisible();
      expect(await phone.status()).toEqual(before);
    });

  test('on Sell in Tower Defense picks up no tower', async ({ phone, page }) => {
    await show(page, 'towers-tower');
    expect(await ordersOfDoubleTap(phone, 'Sell')).toEqual(['sell']);
    await expect(phone.button('Cancel')).toBeHidden();
  });

  test('on Resume spends nothing, but a thumb that stays down there steers', async ({ phone, page }) => {
    await show(page, 'pause');
    await phone.doubleTap('Resume', () => expect(phone.button('Pause')).toBeVisible());
    await phone.run(1);
    expect(await phone.lastCommand()).toEqual(IDLE);
    await phone.tap('Pause');
    const { y } = await phone.middleOf('Resume');
    await phone.fingers.tap({ x: 60, y });
    await phone.fingers.down(1, { x: 60, y }, 0.15);
    await phone.fingers.move(1, { x: 130, y });
    await phone.run(1);
    expect(await phone.lastCommand()).toEqual({ ...IDLE, x: 31 });
  });
});

test('a thumb that goes on tapping Pulse leaves the result up, and a fresh tap retries', async ({ phone, page }) => {
  await phone.flyFrom(({ flight }) => {
    flight.player.hull = 0;
    flight.kit.pulseCharge = 1;
  });
  const pulse = await phone.middleOf('Pulse');
  await hammer(phone, pulse, () => phone.button('Retry').isVisible());
  // Nor does it matter if the thumb wanders.
  await hammer(phone, await phone.middleOf('Retry'), () => true);
  expect(await phone.status()).toMatchObject({ outcome: 'lost' });
  await expect(heading(page, 'Ship lost')).toBeVisible();
  await phone.linger();
  await phone.tap('Retry');
  await expect.poll(phone.status).toMatchObject({ outcome: 'playing' });
});

test('a thumb that goes on tapping Pulse leaves the tow notice up', async ({ phone, page }) => {
  const campaign = inRadiationCloud(earlyCampaign(), 1);
  campaign.flight.kit.pulseCharge = 1;
  await phone.campaignFrom(campaign);
  await hammer(phone, await phone.middleOf('Pulse'), async () => (await phone.state()).visit.towed !== null);
  await expect(heading(page, 'Towed in')).toBeVisible();
  expect((await phone.state()).visit.docked).toBe(true);
});

test('a held Space does not press Retry as the result comes up', async ({ phone, page }) => {
  await phone.flyFrom(({ flight }) => Object.assign(flight.player, { hull: 0 }));
  await phone.linger();
  await page.keyboard.down('Space');
  await phone.run(1);
  await expect(phone.button('Retry')).toBeFocused();
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await page.keyboard.press('Space');
  await phone.run(1);
  expect(await phone.status()).toMatchObject({ outcome: 'lost' });
});

test('two thumbs that land 80 ms apart steer, and do not zoom', async ({ phone, page }) => {
  await phone.flyFrom();
  const scale = () => page.evaluate(() => probe.toScreen({ x: 100, y: 0 }).x - probe.toScreen({ x: 0, y: 0 }).x);
  const before = await scale();
  await phone.fingers.down(1, { x: 70, y: 560 });
  await phone.fingers.down(2, { x: 300, y: 500 }, 0.08);
  await phone.fingers.move(1, { x: 140, y: 560 });
  await phone.run(1);
  expect(await phone.lastCommand()).toEqual({ ...IDLE, x: 31 });
  expect(await scale()).toBeCloseTo(before, 0);
});

test('a question goes with its screen, and Back answers it with no', async ({ phone, page }) => {
  await show(page, 'towers-saved');
  await phone.tap('Start over');
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await expect(phone.button('Keep it')).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await phone.tap('Start over');
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await page.evaluate(() => (location.hash = '#/breaker'));
  await expect(heading(page, 'Brick Breaker')).toBeVisible();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  expect((await phone.status()).game).toBeNull();
});

test('Take over waits for a thumb, and a double tap is none', async ({ phone, page }) => {
  await show(page, 'replay-race');
  await phone.doubleTap('Take over', () => expect(page.getByText('Touch to take over')).toBeVisible());
  const { tick } = await phone.status();
  await phone.run(30);
  expect(await phone.status()).toMatchObject({ tick, paused: true });
  await phone.steerEast();
  await phone.run(30);
  expect(await phone.status()).toMatchObject({ tick: tick + 30, paused: false });
  expect(await phone.lastCommand()).toMatchObject({ x: 31 });
  await expect(page.getByText('Touch to take over')).toBeHidden();
});

test('a refused file’s error stays behind on its screen, and a storage notice comes back', async ({ phone, page }) => {
  await show(page, 'title-notice');
  await page.evaluate(() => probe.openReplay('a shopping list'));
  await expect(page.getByRole('alert')).toContainText('not a replay');
  await phone.tap('Settings');
  await expect(page.getByRole('alert')).toContainText('Your save is from a newer version');
});

test('a hand of cards behind the title, or one that has been taken, costs no tap', async ({ phone, page }) => {
  // The page's clock stands still, so a wait that has begun would never end.
  await phone.linger();
  await phone.run(seconds(120));
  await phone.tap('Settings');
  await expect(heading(page, 'Settings')).toBeVisible();
  await page.evaluate(async () => {
    await probe.start('arcade');
    while (probe.state().cards.length === 0) await probe.run(60, { bot: true });
  });
  await phone.tap('Pause');
  await expect(phone.button('Resume')).toBeVisible();
});

test('a menu that waits adds nothing to the replay', async ({ phone, page }) => {
  await show(page, 'cards');
  const before = await page.evaluate(() => probe.recent());
  await phone.run(seconds(30));
  expect(await page.evaluate(() => probe.recent())).toEqual(before);
  await phone.linger();
  await page.keyboard.press('1');
  await phone.run(1);
  expect((await phone.lastCommand()).order).toMatchObject({ type: 'card' });
});
