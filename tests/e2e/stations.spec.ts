// What sets a station apart, by touch.

import { clientsIn } from '@/games/campaign/content/stations/clients';
import { STANDINGS } from '@/games/campaign/content/stations/standing';
import { earlyCampaign, jumpToBeat, lateCampaign } from '@/games/campaign/devtools/fixtures';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { expect, test } from './phone';
import { smallWindowFaults } from './small-window-faults';

async function dockWith(phone, campaign) {
  campaign.visit.docked = true;
  await phone.campaignFrom(campaign);
}

async function tapAll(phone, ...names) {
  for (const name of names) {
    await phone.tap(name);
    await phone.run(1);
  }
}

test.beforeEach(({ phone }) => phone.open());

test('a new pilot is greeted, signs for a client, buys the local ware and a rumour, and sees no more', async ({
  phone,
  page,
}) => {
  const campaign = earlyCampaign();
  campaign.flight.kit.salvage = 1000;
  await dockWith(phone, campaign);
  await expect(page.locator('.keeper')).toContainText('Stranger');
  await tapAll(phone, 'Contracts', 'Dob: Dead Letters', 'Sign', 'Outfitter');
  await expect(phone.button('Won')).toHaveCount(0);
  await tapAll(phone, 'Local', 'Buy', 'Lounge', 'Rumours', 'Outlaw', 'Buy a round');
  await expect(phone.button('Set a course')).toBeVisible();
  for (const name of ['Crew', 'Lamp']) await expect(phone.button(name)).toHaveCount(0);
  expect(await phone.state()).toMatchObject({
    pilot: { contracts: [{ job: { kind: 'survey' } }] },
    stations: { wares: { lifebuoy: 1 } },
  });
});

test('later a pilot hires a wingman, fits a won gun and hands in ore for the lamp', async ({ phone }) => {
  const campaign = jumpToBeat(lateCampaign(2), 2);
  campaign.pilot.owned.harpoon = 2;
  await dockWith(phone, campaign);
  await tapAll(phone, 'Lounge', 'Crew', 'Bram, Rocketeer', 'Hire');
  await tapAll(phone, 'Outfitter', 'Won', 'Harpoon', 'Fit', 'Lamp', 'Hand in');
  const { wing, pilot } = await phone.state();
  expect([wing.chosen, pilot.fitted.includes('harpoon'), pilot.cargo.tidesalt]).toEqual([['bram'], true, undefined]);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
])
  test(`every client’s words fit at ${width} by ${height}`, async ({ phone, page }) => {
    await page.setViewportSize({ width, height });
    const faults = [];
    for (const world of WORLD_NUMBERS)
      for (const done of [0, 1, 2, 3]) {
        const campaign = jumpToBeat(lateCampaign(world), 1);
        campaign.stations.favour.fill(STANDINGS[done + 1].favour);
        if (done > 0) for (const client of clientsIn(world)) campaign.stations.clients[client] = done;
        await dockWith(phone, campaign);
        await phone.tap('Contracts');
        for (const tile of await page.locator('.shop-item:has(.portrait)').all()) {
          const { x, y } = await tile.boundingBox();
          await phone.fingers.tap({ x: x + 20, y: y + 20 });
          await expect(tile).toHaveAttribute('aria-pressed', 'true');
          faults.push(...(await page.evaluate(smallWindowFaults)));
        }
      }
    expect(faults).toEqual([]);
  });
