// Tower Defense's tour and editor, by touch.

import { seconds } from '@/engine/sim/ticks';
import { FIRST_TOUR_COURSE, TOUR } from '@/games/towers/content/tour';
import { towers } from '@/games/towers/sim/game';
import { playFrom } from './cabinets';
import { expect, test } from './phone';

test.use({ serviceWorkers: 'block' });

async function playToEnd(phone) {
  while ((await phone.status()).outcome === 'playing') await phone.run(seconds(60), { bot: true });
}

test('a new player holds the first map, and its stars open the next and a tower, even after a reload', async ({
  phone,
  page,
}) => {
  await phone.open();
  for (const name of ['Tower Defense', 'Start']) await phone.tap(name);
  await expect(page.locator('.towers-law')).toContainText('beacon');
  expect(await phone.state()).toMatchObject({ course: FIRST_TOUR_COURSE, withheld: ['frost', 'arc', 'flak', 'rail'] });
  await phone.tap('Frost');
  await expect(page.locator('.towers-controls.unlawful')).toContainText('Opens at 2 stars');
  await phone.tap('Cancel');
  await playToEnd(phone);
  const heading = page.locator('.cabinet-heading');
  await expect(heading.getByRole('img', { name: '3 stars' })).toBeVisible();
  await expect(heading).toContainText('New tower: Frost');
  await expect(phone.button('Start')).toContainText('Next map');
  await phone.tap('Start');
  await expect.poll(phone.state).toMatchObject({ course: FIRST_TOUR_COURSE + 1, withheld: ['arc', 'flak', 'rail'] });

  await phone.open();
  for (const name of ['Tower Defense', 'Tour']) await phone.tap(name);
  await expect(page.locator('.towers-tour header')).toContainText('2 more stars open the Flak tower');
  await phone.tap('Sandbar');
  await expect(page.locator('.towers-brief')).toContainText('Needs 2 more stars');
  await phone.tap('Play');
  expect((await phone.status()).game).toBeNull();
  for (const name of ['Gyre', 'Play', 'Replace it']) await phone.tap(name);
  await expect.poll(phone.state).toMatchObject({ course: FIRST_TOUR_COURSE + 3 });
});

test('a map that is ahead of the player earns nothing, and leads back to their own', async ({ phone, page }) => {
  await phone.open();
  const last = towers.create({ seed: 1, course: TOUR.at(-1).course });
  await playFrom(page, 'towers', { ...last, wave: 18, cleared: 17, waveTicks: 0 });
  await phone.run(1);
  await expect(page.locator('.cabinet-heading')).toContainText('the stars are not kept');
  await expect(phone.button('Tour')).toContainText('0 of 48');
  await phone.tap('Start');
  await expect.poll(phone.state).toMatchObject({ course: FIRST_TOUR_COURSE });
});

test('the classic maps are a tap away, with every tower', async ({ phone }) => {
  await phone.open();
  for (const name of ['Tower Defense', 'Classic', 'Spiral', 'Start']) await phone.tap(name);
  await expect.poll(phone.state).toMatchObject({ course: 3, withheld: [] });
});

test('a map is painted, mended and held, and then can be shared', async ({ phone, page }) => {
  await phone.open();
  for (const name of ['Tower Defense', 'Editor', 'Name and settings', 'Rime', 'Done']) await phone.tap(name);
  const edge = await page.locator('.design-edge').boundingBox();
  const dragAcross = async (tool, row) => {
    const at = (column) => ({
      x: edge.x + ((column + 0.5) * edge.width) / 8,
      y: edge.y + ((row + 0.5) * edge.height) / 12,
    });
    await phone.tap(tool);
    await phone.fingers.down(1, at(1));
    await phone.fingers.move(1, at(6));
    await phone.fingers.up(1);
  };
  await dragAcross('Gap', 5);
  await expect(page.locator('.design-status')).toContainText('There is no way through');
  await dragAcross('Ice', 5);
  await phone.tap('Test');
  await expect(page.locator('.towers-law')).toContainText('Rime');
  expect((await phone.state()).design.cells.slice(40, 48)).toBe('_******_');
  await playToEnd(phone);
  await expect(page.getByText(/^Held, with/)).toBeVisible();
  await expect(phone.button('Share')).toBeVisible();
});
