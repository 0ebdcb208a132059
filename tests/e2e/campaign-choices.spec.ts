// The campaign's screens say what the game will do, and ask before anything is lost.

import { earlyCampaign, inRadiationCloud, lateCampaign, withAllBuildings } from '@/games/campaign/devtools/fixtures';
import { liftFog } from '@/games/campaign/sim/world/exploration';
import { ORIGIN } from '@/engine/sim/vector';
import { expect, test } from './phone';

test.use({ serviceWorkers: 'block' });

test.beforeEach(async ({ phone }) => {
  await phone.open();
});

const press = async (phone, ...names) => {
  for (const name of names) {
    await phone.tap(name);
    await phone.run(1);
  }
};

async function tapMiddleOf(phone, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await phone.fingers.tap({ x: x + width / 2, y: y + height / 2 });
}

function withTrade(campaign) {
  const job = { kind: 'trade', site: 0, count: 10, foes: 1, good: 'circuits' };
  campaign.pilot.contracts = [{ id: 801, world: 1, job, failures: 0, sold: 0, pay: 130 }];
  return campaign;
}

test('a course set on the chart while docked is flown to its cache at the launch', async ({ phone, page }) => {
  const campaign = earlyCampaign();
  liftFog(campaign, ORIGIN, 1600);
  await phone.campaignFrom(campaign);
  await press(phone, 'Dock', 'Chart', 'Zoom out', 'Zoom out');
  await tapMiddleOf(phone, page.locator('.mark.field svg').first());
  await press(phone, 'Set course', 'Clear course');
  expect((await phone.state()).visit.course).toBeNull();
  await tapMiddleOf(phone, page.locator('.mark.cache svg').first());
  await press(phone, 'Set course');
  await expect(page.locator('.charts .item-info')).toContainText('Cache. You fly there when you launch.');
  await press(phone, 'Back');
  await phone.run(60);
  expect((await phone.state()).visit).toMatchObject({ docked: true, course: {} });
  await press(phone, 'Launch');
  await phone.run(900);
  expect((await phone.state()).pilot.tally.caches).toBe(1);
});

test('a trade that is not followed shows its progress and clock in the market, the contracts and the jobs', async ({
  phone,
  page,
}) => {
  const campaign = withTrade(earlyCampaign());
  campaign.pilot.cargo = { circuits: 4 };
  await phone.campaignFrom(campaign);
  for (const way of [
    ['Dock', 'Market', 'Circuits', 'Sell 4'],
    ['Contracts', 'Fill the order'],
    ['Launch', 'More', 'Jobs', 'Fill the order'],
  ]) {
    await press(phone, ...way);
    await expect(page.locator('.item-info dl')).toContainText('Delivered4 of 10Clock waits8:00');
  }
  await press(phone, 'Follow');
  await expect(page.locator('.item-info dl')).toContainText('Delivered4 of 10Time left8:00');
});

test('after “Go there” nothing reads “Following”, and Follow turns the card and the autopilot back', async ({
  phone,
  page,
}) => {
  const campaign = lateCampaign(1);
  campaign.pilot.following = 'story';
  await phone.campaignFrom(campaign);
  await press(phone, 'Chart', 'Galaxy', 'Dustfall', 'Go there', 'Back', 'Autopilot', 'More', 'Jobs');
  await expect(page.getByText('Following')).toHaveCount(0);
  await press(phone, 'Follow');
  await expect(phone.button('Following')).toBeVisible();
  expect(await phone.state()).toMatchObject({ bound: 0, visit: { course: null } });
});

for (const [what, way, told, yes, isGone] of [
  [
    'an outpost',
    ['Build', 'Outpost', 'Dismantle'],
    '210 salvage',
    'Dismantle it',
    ({ worlds }) => worlds[0].buildings.length < 9,
  ],
  ['a line', ['Build', 'Transport line', 'Dismantle'], '180 salvage', 'Dismantle it', ({ worlds }) => !worlds[0].line],
  ['a gun', ['Dock', 'Outfitter', 'Beam', 'Sell'], 'is fitted', 'Sell it', ({ pilot }) => !pilot.owned.beam],
  ['gear', ['Dock', 'Hangar', 'Scout', 'Board'], 'no room for', 'Board it', ({ pilot }) => pilot.ship === 'scout'],
]) {
  test(`${String(what)} goes only after a question`, async ({ phone, page }) => {
    const campaign = way[0] === 'Build' ? withAllBuildings(lateCampaign(1)) : lateCampaign(1);
    campaign.pilot.cargo = {};
    await phone.campaignFrom(campaign);
    for (const name of way) {
      await tapMiddleOf(phone, phone.button(name).first());
      await phone.run(1);
    }
    await expect(page.getByRole('alertdialog')).toContainText(told);
    await page.keyboard.press('Escape');
    await phone.run(1);
    expect(isGone(await phone.state())).toBe(false);
    await press(phone, way.at(-1), yes);
    expect(isGone(await phone.state())).toBe(true);
  });
}

test('a refusal stays behind on any change of item, tab, panel or berth', async ({ phone, page }) => {
  await phone.campaignFrom(earlyCampaign());
  await press(phone, 'Dock');
  const refusal = page.getByText(/salvage needed|docked there/);
  for (const away of [['Ion gun'], ['Hangar'], ['Chart', 'Back'], ['Pause', 'Resume'], ['Launch', 'Dock']]) {
    await press(phone, 'Outfitter', 'Scatter', 'Buy');
    await expect(refusal).toBeVisible();
    await press(phone, ...away);
    await expect(refusal).toHaveCount(0);
  }
  await press(phone, 'Chart');
  for (const away of [['Galaxy', 'Chart'], ['Back']]) {
    await tapMiddleOf(phone, page.locator('.mark.station svg'));
    await press(phone, 'Set course');
    await expect(refusal).toBeVisible();
    await press(phone, ...away);
    await expect(refusal).toHaveCount(0);
  }
});

test('a thumb that is still tapping does not launch past the tow notice', async ({ phone, page }) => {
  await phone.campaignFrom(inRadiationCloud(lateCampaign(3), 1));
  // However slow the machine, no time passes between the tow and the tap.
  await page.evaluate(() => (performance.now = () => 0));
  await phone.run(240);
  await press(phone, 'Launch');
  await expect(page.getByRole('heading', { name: 'Towed in' })).toBeVisible();
});
