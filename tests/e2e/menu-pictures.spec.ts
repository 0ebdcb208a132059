// The pictures of cards, wares and worlds load apart from the first fight, and none is ever blank.

import { expect, phoneOn, test } from './phone';

test.use({ serviceWorkers: 'block' });

/** How many different images there are that the browser can decode. */
const countImages = (images) =>
  images.evaluateAll(async (all) => {
    await Promise.all(all.map((image) => image.decode()));
    return new Set(all.map(({ src }) => src)).size;
  });

test('a run fetches its pictures before any card is dealt, and each card, ware and world has its own', async ({
  phone,
  page,
}) => {
  await phone.open();
  const fetched = Promise.all([page.waitForResponse(/card-scenes/), page.waitForResponse(/ware-scenes/)]);
  await phone.flyFrom();
  await fetched;
  for (const [screen, selector, count] of [
    ['cards', '.boon > .picture img', 3],
    ['market', '.shop-item img', 12],
    ['guns', '.shop-item img', 8],
    ['galaxy', '.world img', 8],
  ] as const) {
    await page.evaluate((name) => probe.show(name), screen);
    await expect.poll(() => countImages(page.locator(selector)), screen).toBe(count);
  }
});

test('where the pictures cannot be fetched, a ship stands in for a card and a planet for a world', async ({
  page,
  site,
}) => {
  await page.route(/card-scenes|landmark-image/, (route) => route.abort());
  const phone = await phoneOn(page, site.url);
  await phone.open();
  const refused = page.waitForEvent('requestfailed');
  await page.evaluate(() => probe.show('cards'));
  await refused;
  await expect(page.locator('.boon > .picture img')).toHaveCount(3);
  expect(await countImages(page.locator('.boon img'))).toBe(1);
  await page.evaluate(() => probe.show('route'));
  await expect(page.locator('.way .planet')).toHaveCount(2);
});
