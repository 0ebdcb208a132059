import { expect, test } from './phone';

test('a race is chosen and flown by touch, resumes after a reload, and leaves a medal and a ghost', async ({
  phone,
  page,
}) => {
  await phone.open();
  await phone.tap('Races');
  await phone.tap('Buoy Dance');
  await phone.tap('Start');
  await expect(page.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toHaveCount(4);
  await page.evaluate(() => probe.hold(true));
  const start = await page.evaluate(() => probe.status().player);
  await phone.fingers.down(1, { x: 100, y: 640 });
  await phone.fingers.move(1, { x: 100, y: 560 });
  await phone.run(260);
  await phone.fingers.up(1);
  await expect(page.locator('.race-standings [aria-current=true] i')).toHaveText('1');
  expect((await page.evaluate(() => probe.status().player)).y).toBeGreaterThan(start.y + 150);

  await phone.tap('Pause');
  await expect(page.getByText('Saved')).toBeVisible();
  const { hash } = await page.evaluate(() => probe.status());
  await phone.open();
  await phone.tap('Continue');
  await expect.poll(() => page.evaluate(() => probe.status().hash)).toBe(hash);
  await phone.tap('Resume');

  await phone.tap('Retry');
  await expect.poll(() => page.evaluate(() => probe.status().tick)).toBe(0);
  await page.evaluate(() => probe.run(2800, { bot: true }));
  await expect(page.getByRole('img', { name: 'silver, won' })).toBeVisible();
  await expect(page.getByText('New record')).toBeVisible();
  await expect(page.locator('.award')).toContainText(/gold medal$|silver medal\d\.\d\d s off gold/);
  await page.keyboard.press('r');
  await expect.poll(() => page.evaluate(() => probe.state().ghost?.verified)).toBe(true);
});

test('the start screen continues a paused race, and asks before another replaces it', async ({ phone, page }) => {
  const mainButton = page.locator('nav .primary');
  await phone.open('#/races');
  await phone.tap('Buoy Dance');
  await phone.tap('Start');
  await expect(phone.button('Turbo')).toBeVisible();
  await phone.run(400, { bot: true });
  await phone.tap('Pause');
  await expect(page.getByText('Saved')).toBeVisible();
  const { hash } = await phone.status();
  await page.goto('about:blank');
  await phone.open('#/races');
  await expect(mainButton).toContainText(/Continue.*Buoy Dance · Cadets/);
  await phone.tap('Aces');
  await expect(mainButton).toContainText('Start');
  await phone.tap('Start');
  await phone.tap('Keep it');
  await phone.tap('Continue');
  await expect.poll(phone.status).toMatchObject({ game: 'races', hash });
});

test('a new player draws a loop, races it, and sends a link that is verified', async ({ phone, page }) => {
  await phone.open('#/races');
  await expect(phone.button('Cadets')).toHaveAttribute('aria-pressed', 'true');
  await phone.tap('Editor');
  const board = await page.getByRole('application').boundingBox();
  const round = (angle) => ({
    x: board.x + board.width / 2 + 110 * Math.cos(angle),
    y: board.y + board.height / 2 + 90 * Math.sin(angle),
  });
  await expect(async () => {
    await phone.fingers.down(1, round(0));
    for (let step = 1; step <= 12; step++) await phone.fingers.move(1, round(step / 2));
    await phone.fingers.up(1);
    await expect(page.getByText(/Anchorage · \d laps/)).toBeVisible({ timeout: 1000 });
  }).toPass();
  await phone.tap('Test');
  await expect(phone.button('Turbo')).toBeVisible();
  await phone.run(4000, { bot: true });
  await phone.tap('Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(link.length).toBeLessThanOrEqual(1000);
  await page.goto('about:blank');
  await phone.open(new URL(link).hash);
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
});

test('the daily course is today’s, and keeps a best of its own', async ({ phone, page }) => {
  await phone.open('#/races');
  await phone.tap('Daily');
  const today = new Date().toISOString().slice(0, 10);
  await expect(page.getByRole('heading', { name: `Daily ${today}` })).toBeVisible();
  await phone.tap('Start');
  await expect(phone.button('Turbo')).toBeVisible();
  await phone.run(5600, { bot: true });
  await expect(page.getByText('New record')).toBeVisible();
  await expect(phone.button('Share')).toBeVisible();
  await phone.tap('Courses');
  await expect(page.getByText(/Best of the day: \d:/)).toBeVisible();
  await phone.tap('Harbour Cup');
  await expect(page.getByText('no time yet')).toBeVisible();
});
