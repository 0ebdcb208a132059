import { REMIX_COURSE } from '@/games/attackers/content/paces';
import { attackers } from '@/games/attackers/sim/game';
import { readLink, writeLink } from '@/shell/links/link-format';
import { findRules, GAME_RULES } from '@tests/games/game-rules';
import { seconds } from '@tests/space/sim/scenario';
import { expect, stored, test } from './phone';

test.use({ serviceWorkers: 'block' });

test.beforeEach(({ page }) =>
  page.addInitScript(() => (navigator.share = async (data) => void Object.assign(window, { sent: data }))),
);

async function playToResult(phone) {
  while ((await phone.status()).outcome === 'playing') await phone.run(seconds(60));
  await expect(phone.button('Share')).toBeVisible();
}

async function sharedSetup(phone) {
  await phone.tap('Share');
  await phone.tap('Send link');
  const { value } = await readLink(await phone.page.evaluate(() => sent.url), findRules);
  return value.setup;
}

test('Remix is played with one thumb, saved and continued, and has its own record and link', async ({
  phone,
  page,
}) => {
  await phone.open();
  for (const name of ['Star Attackers', 'Remix', 'Start']) await phone.tap(name);
  await expect(phone.button('Pause')).toBeVisible();
  await phone.run(30);
  await expect(page.getByText('Wave 1: Darts')).toBeVisible();
  await phone.fingers.down(1, { x: 195, y: 700 });
  await phone.fingers.move(1, { x: 225, y: 700 });
  await phone.run(seconds(8));
  await phone.fingers.up(1);
  const { player, score } = await phone.state();
  expect([player.x > 125, score > 0]).toEqual([true, true]);

  await phone.tap('Pause');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const { hash } = await phone.status();
  await page.reload();
  await phone.open();
  await phone.tap('Continue');
  await expect.poll(phone.status).toMatchObject({ hash, paused: true });
  await phone.tap('Resume');
  await playToResult(phone);
  await expect(page.locator('.cabinet-heading')).toContainText('New record');
  const records = async () => Object.keys(JSON.parse((await stored(page, 'profile')).json).records);
  await expect.poll(records).toEqual(['attackers3']);
  expect(await sharedSetup(phone)).toMatchObject({ course: REMIX_COURSE, ruleset: 'second' });
});

test('a first-release link to Quickening is played, retried and answered under its own rules', async ({ phone }) => {
  const original = attackers.create({ seed: 77, ruleset: 'original' });
  await phone.open(writeLink({ game: 'attackers', seed: 77, score: 900, course: 1 }, 'Ann', GAME_RULES.attackers));
  await phone.tap('Play');
  await expect.poll(phone.state).toEqual(original);
  await playToResult(phone);
  await phone.tap('Start');
  await expect.poll(phone.state).toEqual(original);
  await playToResult(phone);
  expect(await sharedSetup(phone)).toMatchObject({ seed: 77, ruleset: 'original' });
});
