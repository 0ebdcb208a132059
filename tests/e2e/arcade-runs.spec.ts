// Which run the arcade starts, and what it keeps of each.

import { sampleRunAt, sampleRunBeforeLoss } from '@/games/arcade/devtools/sample-states';
import { rules } from '@/games/arcade/rules';
import { challengeResultOf } from '@/games/arcade/save/challenge-link';
import { seedFromText } from '@/games/arcade/save/seed-text';
import { sealRecord } from '@/engine/save/envelope';
import { writeLink } from '@/shell/links/link-format';
import { expect, stored, test } from './phone';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

const read = async (page, key) => JSON.parse((await stored(page, key)).json);
const mainButton = (page) => page.locator('nav .primary');

async function reopen(phone, route) {
  await phone.page.goto('about:blank');
  await phone.open(route);
}

async function putDown(phone) {
  await phone.tap('Pause');
  await expect(phone.page.getByText('Saved', { exact: true })).toBeVisible();
  await reopen(phone, '#/arcade');
}

async function storeDoomedRun(page, slot, change) {
  const state = { ...sampleRunBeforeLoss(), ...change };
  await stored(page, slot, sealRecord({ outcome: 'playing', tick: state.tick, score: state.score, state }));
}

test('the main button plays what the screen shows, and a daily run that is replaced counts', async ({
  phone,
  page,
}) => {
  await page.clock.setFixedTime('2027-03-04T23:58:30Z');
  await phone.open('#/arcade');
  await phone.tap('Daily');
  await expect(page.getByText('The next is in 2 min.')).toBeVisible();
  await phone.tap('Start');
  await expect(phone.button('Turbo')).toBeVisible();
  await phone.run(900, { bot: true });
  const { score } = await phone.status();
  expect(score).toBeGreaterThan(0);
  await putDown(phone);
  await expect(mainButton(page)).toContainText(/Continue.*Daily 2027-03-04 · Normal/);
  await phone.tap('Seed');
  await expect(mainButton(page)).toContainText('New run');
  await phone.tap('Daily');

  await page.clock.setFixedTime('2027-03-05T00:00:01Z');
  await expect(page.getByRole('heading', { name: '2027-03-05' })).toBeVisible();
  await expect(mainButton(page)).toContainText('New run');
  await expect(phone.button('Continue')).toContainText('Daily 2027-03-04');
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('Space');
  await phone.tap('Replace it');
  await expect.poll(phone.state).toMatchObject({ source: '2027-03-05', seed: seedFromText('2027-03-05') });
  await expect
    .poll(() => read(page, 'profile'))
    .toMatchObject({
      records: { 'arcade-daily': score },
      progress: { arcade: { dailyBests: { '2027-03-04': score } } },
    });

  await putDown(phone);
  await phone.tap('Past runs');
  await expect(page.getByRole('button', { name: 'Share' }).first()).toBeVisible();
});

test('after a reload the result names the killer, and a typed seed sets only its own record', async ({
  phone,
  page,
}) => {
  await phone.open();
  await storeDoomedRun(page, 'arcade', { source: 'typed', seed: seedFromText('???'), seedText: '???', score: 500 });
  await reopen(phone, '#/arcade');
  await phone.tap('Seed');
  await page.getByRole('textbox', { name: 'Seed' }).fill('???');
  await expect(mainButton(page)).toContainText(/Continue.*Seed \?\?\? · Normal/);
  await page.keyboard.press('Enter');
  await expect(phone.button('Turbo')).toBeVisible();
  await phone.run(120);
  await expect(page.locator('.result-advice')).toContainText(/by a chaser.*repair kit/i);
  await expect(page.getByText('Best on this seed')).toBeVisible();
  await expect
    .poll(async () => (await read(page, 'profile')).records)
    .toEqual({ [`arcade-seed ${seedFromText('???')} normal false second`]: 500 });
});

test('a challenge and its retry leave the player’s own run alone', async ({ phone, page }) => {
  await phone.open('#/arcade');
  await phone.tap('Start');
  await expect(phone.button('Turbo')).toBeVisible();
  await putDown(phone);
  const own = await stored(page, 'arcade');
  const theirs = { ...sampleRunAt('lost', 2), seed: 77 };
  await reopen(phone, writeLink(challengeResultOf(theirs), 'Ana', rules));
  await phone.tap('Play');
  await expect(phone.button('Turbo')).toBeVisible();
  await putDown(phone);
  await expect(phone.button('Continue challenge')).toContainText('from Ana');
  await storeDoomedRun(page, 'arcade-challenge', { source: 'linked', seed: 77 });
  await reopen(phone, '#/arcade');
  await phone.tap('Continue challenge');
  await expect(phone.button('Turbo')).toBeVisible();
  await phone.run(120);
  await expect(page.getByRole('heading', { name: 'Ship lost' })).toBeVisible();
  await phone.linger();
  await phone.tap('Retry');
  await expect
    .poll(() => read(page, 'arcade-challenge'))
    .toMatchObject({ outcome: 'playing', state: { seed: 77, score: 0 } });
  expect(await stored(page, 'arcade')).toEqual(own);
});

test('a swap at the depot asks, and the route leads back to what was bought', async ({ phone, page }) => {
  await phone.open();
  await page.evaluate(() => probe.show('depot-swap'));
  await expect(page.getByText('your Scatter T3 is gone')).toBeVisible();
  await phone.linger();
  await phone.tap('Swap');
  await phone.run(1);
  await expect(page.getByText('Fitted in place of your Scatter')).toBeVisible();
  const { stock } = await phone.state();
  for (const name of ['Launch', 'Back to the depot']) {
    await phone.tap(name);
    await phone.run(1);
  }
  await expect(phone.button('Launch')).toBeVisible();
  expect(await phone.state()).toMatchObject({ stage: 'depot', stock });
});
