// A tablet and a desktop have layouts of their own. layout.spec.ts checks that nothing in them is cut off or covered.

import { expect, test } from './phone';

const SIZES = [
  ['an upright tablet', 820, 1180, true],
  ['a tablet on its side', 1180, 820, true],
  ['a desktop', 1920, 1080, false],
] as const;

/** A phone's type is at most 16 px, and its pictures of wares are under 100 px high. */
const LARGE_TEXT_PIXELS = 17;
const LARGE_PICTURE_PIXELS = 120;

for (const [device, width, height, touch] of SIZES) {
  test.describe(device, () => {
    test.use({ viewport: { width, height }, hasTouch: touch, isMobile: touch, reducedMotion: 'reduce' });

    test('menus use the room: choices in a row, large pictures and large type', async ({ phone, page }) => {
      await phone.open();
      const show = (screen) => page.evaluate((name) => probe.show(name), screen);
      const boxes = (selector) =>
        page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const textSize = (selector) =>
        page.locator(selector).evaluate((one) => parseFloat(getComputedStyle(one).fontSize));

      for (const [screen, selector] of [
        ['settings', '.volume'],
        ['cards', '.boon'],
        ['route', '.way'],
        ['goals', '.track:has(> .picture)'],
      ]) {
        await show(screen);
        const row = await boxes(selector);
        expect(row.length, screen).toBeGreaterThan(1);
        expect(new Set(row.map(({ top }) => Math.round(top))).size, screen).toBe(1);
        expect(row.at(-1).right - row[0].left, screen).toBeGreaterThan(width / 2);
      }

      for (const screen of ['depot', 'market', 'guns', 'contracts']) {
        await show(screen);
        const [[tile], [shelf], [picture]] = await Promise.all(
          ['.shop-item', '.shelf', '.item-info > .picture'].map(boxes),
        );
        expect(tile.height, screen).toBeGreaterThan(LARGE_PICTURE_PIXELS);
        expect(picture.height, screen).toBeGreaterThan(LARGE_PICTURE_PIXELS * 1.5);
        expect(width > height ? picture.left - shelf.right : picture.top - shelf.bottom, screen).toBeGreaterThan(0);
        expect(await textSize('.item-info p'), screen).toBeGreaterThan(LARGE_TEXT_PIXELS);
      }

      if (touch) return;
      await show('cards');
      const card = page.locator('.boon').first();
      await expect(card).toHaveCSS('filter', 'none');
      await card.hover();
      await expect(card).toHaveCSS('filter', /brightness/);
    });
  });
}

test('the layout follows the window, and large text keeps to one column', async ({ phone, page }) => {
  await phone.open();
  await expect(page.locator('body')).not.toHaveClass(/roomy/);
  await page.setViewportSize({ width: 1180, height: 820 });
  await expect(page.locator('body')).toHaveClass(/roomy/);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expect(page.locator('body')).toHaveClass(/one-column/);
  await expect(page.locator('body')).not.toHaveClass(/roomy/);
});
