// A hand of cards that breaks into a fight, by thumb and by key.

import { seconds } from '@/engine/sim/ticks';
import { runAtHand } from '@/games/arcade/devtools/hand-screens';
import { fillBarTo } from '@/games/arcade/devtools/sample-states';
import { arcade } from '@/games/arcade/sim/game';
import { skipSalvageOf } from '@/games/arcade/sim/hand-orders';
import { MIN_TICKS_BETWEEN_HANDS } from '@/games/arcade/sim/salvage-bar';
import { expect, phoneOn, test } from './phone';

const show = (page, screen) => page.evaluate((name) => probe.show(name), screen);
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const playFrom = ({ page }, state) =>
  page.evaluate((from) => probe.replay('arcade', { state: from, commands: [] }), state);

/** A flight whose bar is full, and deals its hand in so many ticks. */
function flyToHand(phone, ticks) {
  return phone.flyFrom((run) => {
    run.cards = ['bulkheads'];
    fillBarTo(run, 1);
    run.bar.ticks = MIN_TICKS_BETWEEN_HANDS - ticks;
    run.flight.kit.pulseCharge = 1;
  });
}

async function placeOfCard(page, index) {
  const { x, y, width, height } = await page.locator('.boon').nth(index).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function take(phone, index) {
  await phone.linger();
  await phone.fingers.tap(await placeOfCard(phone.page, index));
  await phone.run(1);
}

/** Time passes for the page and the game alike. */
function wait({ page }, milliseconds) {
  return page.evaluate(
    async ([passed, ticks]) => {
      const later = performance.now() + passed;
      performance.now = () => later;
      // In short runs, since the probe takes a long one for a rest between taps.
      for (let left = ticks; left > 0; left -= 15) await probe.run(Math.min(15, left));
    },
    [milliseconds, seconds(milliseconds / 1000)],
  );
}

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

test.describe('a hand', () => {
  test.beforeEach(({ phone }) => phone.open());

  for (const [button, gap] of [
    ['Pulse', 200],
    ['Turbo', 500],
    ['EMP', 350],
  ] as const)
    test(`takes nothing from a thumb that hammers ${button} every ${gap} ms, until it rests`, async ({ phone }) => {
      await show(phone.page, 'fight');
      const spot = await phone.middleOf(button);
      await flyToHand(phone, seconds(0.7));
      for (let time = 0; time < 3500; time += gap) {
        await phone.fingers.tap(spot, gap / 1000 - 0.05);
        await wait(phone, gap);
      }
      const { stage, cards, bar } = await phone.state();
      expect({ stage, cards, deals: bar.deals }).toEqual({ stage: 'cards', cards: ['bulkheads'], deals: 0 });
      await expect(heading(phone.page, 'Take a card')).toBeVisible();
      await take(phone, 2);
      expect((await phone.state()).cards).toHaveLength(2);
    });

  test('leaves the view still, keeps the news, and gives the ship back gently to a thumb that stayed', async ({
    phone,
    page,
  }) => {
    await flyToHand(phone, 5);
    await phone.run(4);
    await expect(page.getByRole('progressbar', { name: 'Next card' })).toHaveAttribute('aria-valuenow', '100');
    await expect(page.locator('.banner')).toHaveText('Arriving at Anchorage');
    const { player } = await phone.flight();
    const view = () =>
      page.evaluate(({ x, y }) => [probe.toScreen({ x, y }).y, probe.toScreen({ x: x + 100, y }).x], player);
    const before = await view();
    await phone.run(1);
    await phone.steerEast();
    await phone.fingers.up(1);
    // It comes down above the cards, and waits there.
    await phone.fingers.down(1, { x: 70, y: 200 });
    await phone.fingers.move(1, { x: 130, y: 200 });
    await phone.run(seconds(10));
    expect(await view()).toEqual(before.map((pixel) => expect.closeTo(pixel, -1)));

    await take(phone, 0);
    await phone.run(1);
    expect(await phone.lastCommand()).toMatchObject({ x: 31, order: null });
    await expect(page.locator('.banner')).toHaveText('Arriving at Anchorage');
    await expect(page.getByRole('progressbar', { name: 'Next card' })).toHaveAttribute('aria-valuenow', '0');
    const pace = () => page.evaluate(() => probe.pace());
    expect(await pace()).toBeLessThan(0.35);
    await phone.run(seconds(0.6));
    expect(await pace()).toBe(1);
  });

  test('takes nothing from a thumb that steers through it and lifts on a card', async ({ phone, page }) => {
    await flyToHand(phone, 5);
    await phone.steerEast();
    await phone.run(5);
    await phone.fingers.move(1, await placeOfCard(page, 1));
    await phone.linger();
    await phone.fingers.up(1);
    await phone.run(2);
    expect((await phone.state()).stage).toBe('cards');
  });

  test('shows what a rank adds, what is new, and which pair is near', async ({ page }) => {
    await show(page, 'cards');
    const cards = page.locator('.boon');
    await expect(cards).toHaveText([/› [\d.]+ s.*Pairs with Gust/, /Pairs with your Tail Gunner.*New/, /New/]);
    await expect(cards.first().getByRole('img', { name: 'Rank 2 of 3' })).toBeVisible();
    await show(page, 'hand-evolution');
    await expect(cards).toHaveText([/Chain Lightning \+ Static.*Evolution/, /Completes Comet/, /./, /./]);
  });

  test('tells of an evolution that is taken', async ({ phone, page }) => {
    await show(page, 'hand-evolution');
    await take(phone, 0);
    await expect(page.locator('.toast')).toHaveText('Chain Lightning evolved into Thunderhead');
  });

  test('is rerolled, banished from and skipped once by a double tap, and a banish can be cancelled', async ({
    phone,
    page,
  }) => {
    await show(page, 'cards');
    const first = await phone.state();
    const step = () => phone.run(1);
    await phone.doubleTap('Reroll', step);
    await step();
    const { hand, bar } = await phone.state();
    expect(bar.rerolls).toBe(first.bar.rerolls - 1);
    expect(hand.filter((card) => first.hand.includes(card))).toEqual([]);
    await expect(phone.button('Reroll')).toContainText(`${bar.rerolls} left`);

    await phone.doubleTap('Banish', step);
    await expect(heading(page, 'Banish one')).toBeVisible();
    await phone.tap('Skip');
    await phone.tap('Cancel');
    await step();
    await expect(heading(page, 'Take a card')).toBeVisible();
    expect(await phone.state()).toMatchObject({ hand, bar });

    await phone.tap('Banish');
    const place = await placeOfCard(page, 1);
    for (const secondsLater of [0.7, 0.2]) {
      await phone.fingers.tap(place, secondsLater);
      await step();
    }
    const banished = await phone.state();
    expect(banished).toMatchObject({ stage: 'cards', withheld: [hand[1]], bar: { banishes: bar.banishes - 1 } });

    await phone.doubleTap('Skip', step);
    const { stage, cards, flight } = await phone.state();
    const salvage = first.flight.kit.salvage + skipSalvageOf(banished);
    expect([stage, cards, flight.kit.salvage]).toEqual(['fight', first.cards, salvage]);
  });

  test('takes a key that is pressed twice as one press', async ({ phone, page }) => {
    await show(page, 'cards');
    const { bar, hand } = await phone.state();
    for (const keys of [
      ['v', '2', '2'],
      ['r', 'r'],
    ]) {
      await phone.linger();
      for (const key of keys) {
        await page.keyboard.press(key);
        await phone.run(1);
      }
    }
    expect(await phone.state()).toMatchObject({
      stage: 'cards',
      withheld: [hand[1]],
      bar: { rerolls: bar.rerolls - 1, banishes: bar.banishes - 1 },
    });
  });

  test('has only its cards in the original ruleset, whose HUD has no bar', async ({ phone, page }) => {
    await show(page, 'cards-original');
    await expect(page.locator('.boon')).toHaveCount(3);
    await expect(page.locator('.hand-tool, .rank, .pair')).toHaveCount(0);
    await page.keyboard.press('x');
    await phone.run(1);
    expect((await phone.state()).stage).toBe('cards');
    await playFrom(phone, arcade.create({ seed: 1, ruleset: 'original' }));
    await expect(phone.button('Turbo')).toBeVisible();
    await expect(page.getByRole('progressbar', { name: 'Next card' })).toBeHidden();
  });

  test('is saved as it is rerolled, and a run put down there resumes there', async ({ phone, page }) => {
    await playFrom(phone, runAtHand(['hail', 'ricochet', 'orbiters'], { cards: ['hail'] }));
    await phone.tap('Reroll');
    await phone.run(1);
    const { hand } = await phone.state();
    await phone.tap('Pause');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await phone.open();
    await phone.tap('Continue');
    await phone.tap('Resume');
    await take(phone, 1);
    expect(await phone.state()).toMatchObject({ stage: 'fight', cards: expect.arrayContaining(['hail', hand[1]]) });
  });

  test('lets the held cards be read, as do the depot and the pause, and Back returns to each', async ({
    phone,
    page,
  }) => {
    for (const [screen, card, text, home] of [
      ['cards', 'Tail Gunner', /stern gun.*with Ricochet, evolves into Carousel/, 'Reroll'],
      ['depot', 'Thunderhead', /Chain Lightning \+ Static/, 'Launch'],
      ['pause', 'Rules', /Pathfinder/, 'Resume'],
    ] as const) {
      await show(page, screen);
      const before = await phone.status();
      await phone.tap('Cards');
      await phone.tap(card);
      await expect(page.locator('.item-info')).toHaveText(text);
      await phone.tap('Back');
      await expect(phone.button(home)).toBeVisible();
      expect(await phone.status()).toEqual(before);
    }
  });

  test('is announced to a new pilot once, as the bar begins to fill', async ({ phone, page }) => {
    await phone.flyFrom((run) => {
      run.flight.tick = 1;
      fillBarTo(run, 0.1);
    });
    await phone.run(1);
    await expect(page.locator('.toast')).toHaveText('Salvage fills the gold bar. A full bar deals a card');
    await phone.run(seconds(4));
    await expect(page.locator('.toast')).not.toContainText('gold bar');
  });
});

test.describe('on a slow line', () => {
  /** Starts a run with the arcade's menus held back, and flies until it wants one. */
  async function outpaceMenus(page, site, answer) {
    await page.route(/later-content-.*\.css$/, answer);
    const phone = await phoneOn(page, site.url);
    await page.goto(site.url);
    await phone.tap('Arcade');
    await expect(phone.button('Turbo')).toBeVisible();
    await page.keyboard.press('Tab');
    return phone;
  }

  test('the fight does not wait for the menus, and a menu that is early says so until it has come', async ({
    page,
    site,
  }) => {
    let openLine;
    const opened = new Promise((resolve) => (openLine = resolve));
    const phone = await outpaceMenus(page, site, (route) => opened.then(() => route.continue()));
    await expect(heading(page, 'One moment')).toBeVisible();
    await expect(phone.button('Back')).toBeVisible();
    openLine();
    await expect(heading(page, 'Cards and ship')).toBeVisible();
    await expect(page.locator('.shop-items')).toHaveCSS('display', 'grid');
  });

  test('a menu that cannot be fetched is reported', async ({ page, site }) => {
    await page.route(/later-content-.*\.js$/, (route) => route.abort());
    await outpaceMenus(page, site, (route) => route.continue());
    await expect(heading(page, 'The game could not load')).toBeVisible();
  });
});
