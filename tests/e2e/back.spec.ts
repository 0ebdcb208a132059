// The system's Back, under Chrome's rule for skipping history, and on iOS, which has only a swipe.

import { expect, test } from './phone';

/** Runs in the page. Chrome skips all of a page's entries once it adds one with no gesture since the last traversal. */
function watchSkipping() {
  let gesture = false;
  window.skipped = false;
  addEventListener('pointerup', () => ((gesture = true), (window.skipped = false)), true);
  addEventListener('popstate', () => (gesture = false));
  const pushState = history.pushState.bind(history);
  history.pushState = (...entry) => {
    window.skipped ||= !gesture;
    pushState(...entry);
  };
}

test.use({ serviceWorkers: 'block' });

test('each Back closes one screen with no touch between them, and only the title’s leaves', async ({ phone, page }) => {
  await page.addInitScript(watchSkipping);
  await page.goto('about:blank#before');
  await phone.open();
  for (const name of ['Arcade', 'Pause', 'Settings', 'Move saves', 'Import']) await phone.tap(name);
  for (const name of ['Export file', 'Left-handed', 'Resume', 'Campaign']) {
    await expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(2);
    expect(await page.evaluate(() => window.skipped), `before the Back to ${name}`).toBe(false);
    await page.evaluate(() => history.back());
    await expect(phone.button(name)).toBeVisible();
  }
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
  await page.goBack();
  expect(page.url()).toBe('about:blank#before');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148' });

  test('a fight adds no page to swipe back to, and a thumb at the edge steers', async ({ phone, page }) => {
    await phone.open();
    const length = await page.evaluate(() => history.length);
    await phone.tap('Arcade');
    await expect(phone.button('Turbo')).toBeVisible();
    await page.evaluate(() => addEventListener('touchstart', (event) => (window.refused = event.defaultPrevented)));
    await phone.fingers.down(1, { x: 5, y: 600 });
    await phone.fingers.move(1, { x: 80, y: 600 });
    await phone.run(1);
    expect(await phone.lastCommand()).toMatchObject({ x: 31 });
    expect(await page.evaluate(() => [history.length, window.refused])).toEqual([length, true]);
  });
});
