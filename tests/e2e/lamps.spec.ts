// A great lamp's works and its jump, by touch.

import { atLamp } from '@/games/campaign/devtools/lamp-fixtures';
import { expect, test } from './phone';

test.beforeEach(({ phone }) => phone.open());

test('cargo is unloaded at the lamp, and the card shows a stage’s price before it is raised', async ({
  phone,
  page,
}) => {
  const campaign = atLamp(1, 0);
  campaign.pilot.cargo = { ferrite: 30 };
  await phone.campaignFrom(campaign);
  await phone.run(60);
  await phone.tap('Unload');
  await phone.run(60);
  await expect(page.locator('.card')).toContainText('Lay the footing');
  await page.keyboard.press('t');
  await expect(page.locator('.item-info')).toContainText('30 of 30');
  expect((await phone.state()).lamps.works[0].stage).toBe(0);
  await phone.tap('Lay the footing');
  await phone.run(2);
  expect((await phone.state()).lamps.works[0].stage).toBe(1);
  expect((await phone.status()).paused).toBe(false);
});

test('the galaxy page says why a jump cannot be made, and makes it once both lamps are lit', async ({
  phone,
  page,
}) => {
  for (const stage of [1, 2]) {
    const campaign = atLamp(1, stage);
    campaign.lamps.works[5].stage = 2;
    await phone.campaignFrom(campaign);
    await phone.run(60);
    for (const button of ['Chart', 'Galaxy', 'Rime', 'Lamp jump']) await phone.tap(button);
    await phone.run(2);
    if (stage === 1) await expect(page.locator('.item-info')).toContainText('Light this world’s great lamp first');
    expect((await phone.state()).world).toBe(stage === 1 ? 1 : 6);
  }
});
