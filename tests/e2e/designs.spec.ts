// The editor kit, from a first stroke to a friend's shelf.

import { readFile } from 'node:fs/promises';
import { ACTIONS } from '@/engine/input/actions';
import { seconds } from '@/engine/sim/ticks';
import { MAX_SHARED_CHARACTERS } from '@/shell/links/link-format';
import { EDITOR_ACTIONS, GAMES } from './games';
import { expect, offlineFriend, phoneOn, stored, test } from './phone';

const EDITORS = ['races', 'towers', 'breaker'];
const TITLE = '<b>Wall</b> 🚀';

const profileOf = async (page) => JSON.parse((await stored(page, 'profile'))?.json ?? '{"progress":{}}');
const shelfOf = async (page, game) => (await profileOf(page)).progress[`${game}-shelf`]?.entries ?? [];
const pictureOf = (page) => page.locator('.design-board .design-picture > svg').innerHTML();

async function openEditor(phone, game) {
  await phone.open(`#/${game}`);
  await phone.tap('Editor');
  await expect(phone.page.getByRole('application')).toBeVisible();
}

/** Turns shares of the board's width and height into places on the screen. */
async function onBoard(page, shares) {
  const { x, y, width, height } = await page.locator('.design-edge').boundingBox();
  return shares.map(([across, down]) => ({ x: x + width * across, y: y + height * down }));
}

async function draw({ page, fingers }, shares) {
  const [first, ...rest] = await onBoard(page, shares);
  await fingers.down(1, first);
  for (const point of rest) await fingers.move(1, point);
  await fingers.up(1);
}

/** The expert bot plays until the result is up. Returns the ticks that it took. */
async function playOut(phone) {
  await expect(phone.button('Pause')).toBeVisible();
  while ((await phone.status()).outcome === 'playing') await phone.run(seconds(20), { bot: true });
  await expect(phone.page.locator('.design-results')).toBeVisible();
  await phone.linger();
  return (await phone.status()).tick;
}

async function sharedLink(phone) {
  await phone.tap('Share');
  return phone.page.getByRole('textbox', { name: 'Link' }).inputValue();
}

const ARC = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map((across) => [across, 0.3 + (across - 0.5) ** 2 * 3]);

for (const game of EDITORS) {
  test(`${GAMES[game]}: a stroke by finger is undone, redone, and there after the tab is killed`, async ({
    phone,
    page,
    context,
    site,
  }) => {
    await openEditor(phone, game);
    const blank = await pictureOf(page);
    await draw(phone, ARC);
    await expect.poll(() => pictureOf(page)).not.toBe(blank);
    const drawn = await pictureOf(page);
    await phone.tap('Undo');
    await expect.poll(() => pictureOf(page)).toBe(blank);
    const undone = await shelfOf(page, game);
    await phone.tap('Redo');
    await expect.poll(() => shelfOf(page, game)).not.toEqual(undone);
    await page.close();

    const again = await phoneOn(await context.newPage(), site.url);
    await again.open(`#/${game}`);
    await again.tap('Editor');
    await again.page.locator('.design-cards button').tap();
    await again.tap('Edit');
    await expect.poll(() => pictureOf(again.page)).toBe(drawn);
  });

  test(`${GAMES[game]}: the mouse and the keys draw too`, async ({ phone, page }) => {
    await openEditor(phone, game);
    const blank = await pictureOf(page);
    await page.keyboard.down('Space');
    for (const key of ['ArrowUp', 'ArrowLeft']) for (let step = 0; step < 4; step++) await page.keyboard.press(key);
    await page.keyboard.up('Space');
    await expect.poll(() => pictureOf(page)).not.toBe(blank);
    await page.keyboard.press('Control+z');
    await expect.poll(() => pictureOf(page)).toBe(blank);

    const [first, ...rest] = await onBoard(page, ARC);
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
    await expect.poll(() => pictureOf(page)).not.toBe(blank);
    await page.keyboard.press('z');
    await expect.poll(() => pictureOf(page)).toBe(blank);
    await page.keyboard.press('2');
    await expect(page.locator('.design-tools button').nth(1)).toHaveAttribute('aria-pressed', 'true');
  });
}

test('each of an editor’s keys has a button that shows it, and does the same', async ({ phone, page }) => {
  const afterEach = async (press) => {
    await page.evaluate(() => probe.show('breaker-editor'));
    await draw(phone, [[0.05, 0.3]]);
    const screens = [];
    for (const name of EDITOR_ACTIONS) {
      const [key] = ACTIONS[name].keys;
      const button = page.locator(`button[aria-keyshortcuts="${key}"]`);
      await expect(button.locator('kbd')).toHaveText(key);
      await press(key, await button.boundingBox());
      if (name === 'test') await expect(phone.button('Pause')).toBeVisible();
      else screens.push([await page.locator('[aria-pressed=true]').textContent(), await pictureOf(page)].join());
    }
    await phone.tap('Pause');
    await phone.tap('Stop and edit');
    await expect(page.getByRole('application')).toBeVisible();
    return screens;
  };
  await phone.open();
  const byButton = await afterEach((_, { x, y, width, height }) =>
    phone.fingers.tap({ x: x + width / 2, y: y + height / 2 }),
  );
  // Redo brings back what was there before Undo, and every other action shows something new.
  expect(new Set(byButton).size).toBe(byButton.length - 1);
  await phone.open();
  expect(await afterEach((key) => page.keyboard.press(key.toLowerCase()))).toEqual(byButton);
});

test('a first course is drawn, flown and shared in five touches, with under 90 s of flying', async ({
  phone,
  page,
}) => {
  await phone.open();
  await phone.tap('Races');
  await phone.tap('Editor');
  await draw(phone, [
    [0.2, 0.85],
    [0.25, 0.6],
    [0.22, 0.4],
    [0.4, 0.2],
    [0.62, 0.22],
    [0.75, 0.45],
    [0.7, 0.75],
  ]);
  await phone.tap('Test');
  expect(await playOut(phone)).toBeLessThan(seconds(90));
  const link = await sharedLink(phone);
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await page.goto('about:blank');
  await phone.open(new URL(link).hash);
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
});

test('a level is shared once it is cleared, and a friend keeps, plays and changes it offline', async ({
  phone,
  page,
  browser,
  site,
}) => {
  await openEditor(phone, 'breaker');
  await phone.tap('Test');
  await expect(page.getByRole('status')).toContainText('Paint a brick');
  await draw(phone, ARC.slice(2, 5));
  await phone.tap('Name and settings');
  await page.getByRole('textbox').fill(TITLE);
  await phone.tap('Done');
  await expect(phone.button('Share')).toBeHidden();

  await test.step('a test that is stopped goes back to the editor, and the next asks nothing', async () => {
    await phone.tap('Test');
    await phone.tap('Pause');
    await phone.tap('Stop and edit');
    await phone.tap('Test');
  });
  await playOut(phone);
  const link = await sharedLink(phone);
  expect(link.length).toBeLessThanOrEqual(MAX_SHARED_CHARACTERS);
  expect((await profileOf(page)).records).toEqual({});

  await test.step('its picture is a PNG', async () => {
    await phone.tap('Picture');
    await expect(page.getByRole('img', { name: 'Your result, as a picture' })).toHaveJSProperty('naturalWidth', 1080);
    const [download] = await Promise.all([page.waitForEvent('download'), phone.tap('Save picture')]);
    expect((await readFile(await download.path())).subarray(1, 4).toString()).toBe('PNG');
  });

  await test.step('a change has to be cleared again', async () => {
    for (const name of ['Back', 'Back', 'Edit']) await phone.tap(name);
    await expect(phone.button('Share')).toBeVisible();
    await draw(phone, [[0.1, 0.7]]);
    await expect(phone.button('Share')).toBeHidden();
  });
  await page.close();

  const { friend, faults, other } = await offlineFriend(browser, site);
  await friend.page.goto('about:blank');
  await friend.open(new URL(link).hash);
  await expect(friend.page.getByText(TITLE)).toBeVisible();
  expect(await shelfOf(friend.page, 'breaker')).toEqual([]);
  await friend.tap('Keep');
  await expect(friend.page.getByRole('heading')).toHaveText(TITLE);
  await friend.tap('Play');
  await playOut(friend);
  await friend.tap('Shelf');
  await friend.tap('Copy and edit');
  await draw(friend, [[0.9, 0.7]]);
  const cellsOf = async () => new Set((await shelfOf(friend.page, 'breaker')).map(({ design }) => design.cells));
  await expect.poll(async () => (await cellsOf()).size).toBe(2);
  expect(await shelfOf(friend.page, 'breaker')).toMatchObject([
    { received: null },
    { title: TITLE, received: { from: 'A pilot' }, best: { result: { game: 'breaker' } } },
  ]);
  expect(faults).toEqual([]);
  await other.close();
});
