// The station, the chart and the pointer tool, by touch.

import { earlyCampaign, lateCampaign, teleportTo, siteNearestStation } from '@/games/campaign/devtools/fixtures';
import { rankRequiredFor } from '@/games/campaign/content/ranks';
import { distance, offset } from '@/engine/sim/vector';
import { gatesOf } from '@/games/campaign/sim/world/gates';
import { expect, test } from './phone';
import { rankName } from '@/games/campaign/text/names';

test.use({ serviceWorkers: 'block' });

test.beforeEach(async ({ phone }) => {
  await phone.open();
});

async function docked(phone, salvage, merit = 0) {
  const campaign = earlyCampaign();
  campaign.flight.kit.salvage = salvage;
  campaign.pilot.merit = merit;
  await phone.campaignFrom(campaign);
  await phone.tap('Dock');
  await phone.run(1);
}

const press = async (phone, ...names) => {
  for (const name of names) {
    await phone.tap(name);
    await phone.run(1);
  }
};

test('a purchase shows before and after, and then is what it showed', async ({ phone, page }) => {
  await docked(phone, 1000);
  await press(phone, 'Outfitter', 'Defense', 'Shield Bank');
  await expect(page.locator('.item-info dl')).toHaveText('Extra shieldnone › 30');
  const price = Number(await phone.button('Buy').locator('small').innerText());
  await press(phone, 'Buy');
  expect(await phone.flight()).toMatchObject({ player: { maxShield: 80 }, kit: { salvage: 1000 - price } });
  await expect(phone.button('Remove')).toBeVisible();
});

test('a dimmed offer says why, and costs nothing', async ({ phone, page }) => {
  await docked(phone, 20, rankRequiredFor('cruiser').merit);
  await press(phone, 'Hangar', 'Cruiser');
  await expect(phone.button('Buy and board')).toHaveAttribute('data-dimmed');
  await press(phone, 'Buy and board');
  await expect(page.locator('.remark')).toHaveText(/^\d+ more salvage needed$/);
  expect((await phone.status()).score).toBe(20);
});

test('an item that lacks its rank is locked, and names the rank', async ({ phone, page }) => {
  await docked(phone, 100_000);
  for (const [tab, item, offer, name] of [
    ['Hangar', 'Cruiser', 'Buy and board', 'cruiser'],
    ['Outfitter', 'Beam', 'Buy', 'beam'],
  ]) {
    await press(phone, tab, item, offer);
    await expect(phone.button(item)).toHaveClass(/locked/);
    await expect(phone.button(offer).locator('small')).toHaveText(rankName(rankRequiredFor(name).id));
    await expect(page.locator('.remark')).toContainText(rankName(rankRequiredFor(name).id));
  }
  expect((await phone.status()).score).toBe(100_000);
});

test('the mission’s key shows an item before it buys it', async ({ phone }) => {
  const campaign = earlyCampaign();
  Object.assign(campaign.pilot, { reached: { explorer: 2, prospector: 2 } });
  campaign.flight.kit.salvage = 500;
  await phone.campaignFrom(campaign);
  await press(phone, 'Dock', 'Hangar', 'Next step');
  await expect(phone.button('Cannon')).toHaveAttribute('aria-pressed', 'true');
  expect((await phone.state()).pilot.owned.cannon).toBe(1);
  await press(phone, 'Next step');
  expect((await phone.state()).pilot.owned.cannon).toBe(2);
});

test('the chart pinches and pans, names a mark and flies there, until a touch takes the helm', async ({
  phone,
  page,
}) => {
  const campaign = earlyCampaign();
  await phone.campaignFrom(campaign);
  await phone.tap('Chart');
  expect((await phone.status()).paused).toBe(true);
  const sheet = () => page.locator('.chart-sheet').boundingBox();
  const whole = await sheet();
  await phone.fingers.down(1, { x: 160, y: 400 });
  await phone.fingers.down(2, { x: 220, y: 400 }, 0.02);
  await phone.fingers.move(2, { x: 280, y: 400 });
  await phone.fingers.up(2);
  const pinched = await sheet();
  expect(pinched.width / whole.width).toBeCloseTo(2, 1);
  await phone.fingers.move(1, { x: 120, y: 400 });
  await phone.fingers.up(1);
  expect((await sheet()).x).toBeCloseTo(pinched.x - 40, 0);
  expect((await phone.state()).visit.course).toBeNull();

  for (let step = 0; step < 3; step++) await page.keyboard.press('-');
  const field = await page.locator('.mark.field').first().boundingBox();
  await phone.fingers.tap({ x: field.x + 8, y: field.y - 8 });
  await expect(page.locator('.item-info')).toContainText('Ferrite field');
  expect((await phone.state()).visit.course).toBeNull();
  await phone.tap('Fly there');
  expect(distance((await phone.state()).visit.course, siteNearestStation(campaign, 'field'))).toBeLessThan(1);
  await phone.run(60);
  await expect(page.locator('.card')).toContainText('autopilot');
  await phone.steerEast();
  await phone.run(1);
  expect((await phone.state()).visit.course).toBeNull();
});

test('the autopilot takes over from a thumb that is still on the stick, and lets go when it moves', async ({
  phone,
}) => {
  await phone.campaignFrom(earlyCampaign());
  await phone.steerEast();
  await phone.tap('Autopilot');
  await phone.run(20);
  expect((await phone.state()).visit.course).not.toBeNull();
  await phone.fingers.move(1, { x: 70, y: 520 });
  await phone.run(1);
  expect((await phone.state()).visit.course).toBeNull();
});

test('time runs faster on an empty leg', async ({ phone, page }) => {
  const campaign = earlyCampaign();
  campaign.visit.course = { x: 0, y: -2800, radius: 100 };
  await page.evaluate(() => {
    const frames = [];
    window.requestAnimationFrame = (frame) => frames.push(frame);
    let now = 0;
    window.showFrames = (count) => Array.from({ length: count }, () => frames.shift()((now += 1000 / 60)));
  });
  await phone.campaignFrom(campaign);
  const ticksIn = (frames) =>
    page.evaluate((count) => {
      const { tick } = probe.status();
      probe.hold(false);
      showFrames(count);
      return probe.status().tick - tick;
    }, frames);
  await ticksIn(90);
  expect(await ticksIn(30)).toBeGreaterThan(80);
});

test('a building’s preview stays clear of the finger, says where it cannot stand, and costs nothing until it is confirmed', async ({
  phone,
  page,
}) => {
  const campaign = earlyCampaign();
  const field = siteNearestStation(campaign, 'field');
  campaign.flight.kit.salvage = 500;
  await phone.campaignFrom(teleportTo(campaign, offset(field, -Math.PI / 2, 110)));
  for (const name of ['Build', 'New outpost', 'Choose a place']) await phone.tap(name);
  const pointAt = async (place) => {
    const { x, y } = await page.evaluate((at) => probe.toScreen(at), place);
    await phone.fingers.down(1, { x: x + 40, y: y + 72 });
    await phone.fingers.move(1, { x, y: y + 72 });
    await phone.fingers.up(1);
  };
  const confirm = () => page.locator('.tool .primary').tap({ force: true });
  await pointAt(
    (await phone.flight()).rocks
      .filter(({ kind }) => kind === 'ore')
      .toSorted((a, b) => distance(a, field) - distance(b, field))[0],
  );
  await expect(page.locator('.tool.unlawful')).toContainText('Too crowded here');
  await confirm();
  await pointAt(field);
  await expect(page.locator('.tool:not(.unlawful)')).toContainText('It can stand here');
  expect([(await phone.status()).score, (await phone.state()).worlds[0].buildings]).toEqual([500, []]);
  await confirm();
  await phone.run(1);
  const { worlds, flight } = await phone.state();
  expect(distance(worlds[0].buildings[0], field)).toBeLessThan(4);
  expect(flight.kit.salvage).toBeLessThan(500);
});

test('the inventory lists the hold, and jettisons from it', async ({ phone }) => {
  const campaign = earlyCampaign();
  campaign.pilot.cargo = { ferrite: 5, parts: 2 };
  await phone.campaignFrom(campaign);
  for (const name of ['More', 'Inventory', 'Cargo', 'Ferrite', 'Jettison 1']) await phone.tap(name);
  await expect(phone.button('Ferrite')).toContainText('×4');
  await phone.tap('Jettison all');
  expect((await phone.state()).pilot.cargo).toEqual({ ferrite: 4, parts: 2 });
  await phone.tap('Jettison it');
  expect((await phone.state()).pilot.cargo).toEqual({ parts: 2 });
});

test('a double tap buys one level, sells without buying back, and jumps once', async ({ phone }) => {
  const twice = async (name) => {
    const place = await phone.middleOf(name);
    for (const after of [0.7, 0.2]) {
      await phone.fingers.down(9, place, after);
      await phone.fingers.up(9);
      await phone.run(5);
    }
  };
  const campaign = earlyCampaign();
  campaign.pilot.cargo = { parts: 5 };
  campaign.flight.kit.salvage = 5000;
  await phone.campaignFrom(campaign);
  await press(phone, 'Dock', 'Market', 'Parts');
  await twice('Sell 5');
  await press(phone, 'Outfitter', 'Scatter');
  await twice('Buy');
  expect((await phone.state()).pilot).toMatchObject({ owned: { scatter: 1 } });
  expect((await phone.state()).pilot.cargo).toEqual({});

  await phone.campaignFrom(teleportTo(lateCampaign(1), gatesOf(1)[0]));
  await twice('Jump');
  expect((await phone.state()).world).toBe(2);
});

test('a game shows its own world after something else has used the renderer', async ({ phone, page }) => {
  await phone.campaignFrom(earlyCampaign(3));
  await page.evaluate(() => probe.showDrawing('rimeStation'));
  await phone.run(1);
  await expect(phone.button('Dock')).not.toHaveAttribute('data-dimmed');
});
