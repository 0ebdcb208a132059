// Difficulty, help, two ways, a weak ship and a staged scene, by touch.

import { atTwoWays, inClimax, scoutAt, withHelpDue } from '@/games/campaign/devtools/assist-screens';
import { expect, test } from './phone';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ phone }) => phone.open());

async function press(phone, ...names) {
  for (const name of names) {
    await phone.linger();
    await phone.tap(name);
    await phone.run(1);
  }
}

async function tapCard(phone) {
  await phone.linger();
  await phone.page.locator('.card .step').tap({ force: true });
}

test('the difficulty is changed in the pause, and chosen for a new slot', async ({ phone }) => {
  await phone.tap('Campaign');
  await press(phone, 'Pause', 'Difficulty', 'Chill', 'Wait for lines', 'Back');
  expect((await phone.state()).assists).toMatchObject({ level: 'chill', waitsForLines: true });
  await phone.open('#/campaign');
  await phone.tap('Overload');
  await phone.tap('New campaign 2');
  await expect(phone.button('Pause')).toBeVisible();
  expect((await phone.state()).assists.level).toBe('overload');
  await press(phone, 'Pause', 'Difficulty', 'Normal');
  expect((await phone.state()).assists.level).toBe('normal');
});

test('the card opens help, another way and a refit, and each is taken by a tap', async ({ phone, page }) => {
  await phone.campaignFrom(withHelpDue());
  await tapCard(phone);
  await expect(page.locator('.job-offer h1')).toHaveText('Guard Pip: 2 tries');
  await press(phone, 'Fly with Brakk');
  expect((await phone.state()).assists.answers).toEqual([{ id: 0, failures: 2, aided: true }]);

  await phone.campaignFrom(atTwoWays());
  await phone.run(1);
  await press(phone, 'Break the picket');
  expect((await phone.state()).attempt.job.kind).toBe('hunt');

  await phone.campaignFrom(scoutAt('beatForeman'));
  await expect(page.locator('.card')).toContainText('Ship too weak');
  await tapCard(phone);
  await expect(page.locator('.strength')).toContainText('of the strength needed');
  await press(phone, 'Go as you are');
  await phone.run(12);
  await expect(page.locator('.card')).toContainText('Beat the Foreman');
});

test('the HUD steps back for a staged scene, and returns when it is skipped', async ({ phone, page }) => {
  await phone.campaignFrom(inClimax(0, 1));
  await phone.run(1);
  await expect(page.locator('.climax h1')).toHaveText('Harbour Lamp');
  await expect(page.locator('.hud')).toBeHidden();
  await press(phone, 'Skip');
  await expect(page.locator('.climax')).toHaveCount(0);
  await expect(phone.button('Turbo')).toBeVisible();
});
