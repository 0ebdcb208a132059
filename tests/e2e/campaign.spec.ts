// The campaign, played by touch. The probe only lets time pass and reads what happened.

import { originalRocks } from '@/games/campaign/sim/world/map';
import { expect, goOffline, phoneOn, test } from './phone';
import { everything } from './storage';

/** What a player would press next who did only what the mission card said. */
function nextPress() {
  const { visit } = probe.state();
  const first = (...selectors) => selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  const button = first(
    '.tool .primary',
    '.panel .offer.main:not([data-dimmed])',
    '.panel nav button',
    '.station .step',
  );
  const idle = ['Wait here'].includes(first('.card .step .spoken')?.textContent) || visit.course;
  const { x, y, width, height } = (button ?? (idle ? null : first('.card .step')))?.getBoundingClientRect() ?? {};
  return width ? { x: x + width / 2, y: y + height / 2 } : null;
}

async function followCard(phone, reached) {
  for (let turns = 0; !reached(await phone.state()); turns++) {
    expect(turns, 'the card leads on').toBeLessThan(900);
    const press = await phone.page.evaluate(nextPress);
    if (press) await phone.fingers.tap(press);
    if (await phone.page.locator('.panel .offer.main').count()) {
      await phone.fingers.tap(await phone.page.evaluate(nextPress));
      await phone.tap('Back');
    }
    await phone.run(50);
  }
}

/** The card then leads along the goal tracks. */
async function leaveStory(phone) {
  for (const name of ['Dock', 'Skip', 'Skip', 'Goals', 'Follow the story']) {
    await phone.tap(name);
    await phone.run(1);
  }
  expect((await phone.state()).pilot.following).toBeNull();
}

async function travelTo(phone, name, world) {
  for (const button of ['Chart', 'Galaxy', name, 'Go there']) await phone.tap(button);
  await phone.fingers.tap(
    await phone.page.evaluate(() => {
      const { x, y } = document.querySelector('.charts nav button').getBoundingClientRect();
      return { x: x + 20, y: y + 20 };
    }),
  );
  await followCard(phone, (state) => state.world === world);
}

test('by touch and offline, a rock mined, a cache taken and an outpost built are there on coming back', async ({
  phone,
  context,
  site,
}) => {
  test.slow();
  await goOffline(phone, site);
  await phone.open();
  await phone.tap('Campaign');
  await expect(phone.button('Turbo')).toBeVisible();
  await leaveStory(phone);
  await followCard(phone, ({ worlds }) => worlds[1].line?.earned > 0);

  const left = (await phone.state()).worlds[0];
  const outpost = left.buildings.find(({ kind }) => kind === 'outpost');
  const rockId = Number(Object.keys(left.mined)[0]);
  expect([left.mined[rockId] > 0, originalRocks(1).find(({ id }) => id === rockId).kind]).toEqual([true, 'ore']);
  expect(Object.values(left.caches)).toContain(0);

  let open = phone;
  for (const wipe of [false, true]) {
    await open.tap('Pause');
    await expect(open.page.getByText('Saved', { exact: true })).toBeVisible();
    const { hash, tick } = await open.status();
    const spareTicks = async () => {
      const spares = await everything(open.page, 'second');
      const read = (key) => JSON.parse(spares[key]?.json ?? '{}');
      return [read('campaign1').tick, read('campaign1/flight').flight?.tick];
    };
    await expect.poll(spareTicks).toEqual([tick, tick]);
    await open.page.close();
    open = await phoneOn(await context.newPage(), site.url);
    if (wipe)
      await (
        await context.newCDPSession(open.page)
      ).send('Storage.clearDataForOrigin', { origin: open.origin, storageTypes: 'indexeddb' });
    if (wipe)
      expect(
        await (await context.newCDPSession(open.page)).send('Storage.getUsageAndQuota', { origin: open.origin }),
      ).toMatchObject({ usageBreakdown: expect.arrayContaining([{ storageType: 'indexeddb', usage: 0 }]) });
    await open.open();
    await open.tap('Continue');
    await expect.poll(open.status).toMatchObject({ game: 'campaign', hash, paused: true });
    await expect(open.page.getByRole('alert')).toHaveCount(0);
    await open.tap('Resume');

    await travelTo(open, 'Anchorage', 1);
    const found = (await open.state()).worlds[0];
    expect([found.mined, found.caches]).toEqual([left.mined, left.caches]);
    expect(await open.page.evaluate(() => probe.bodies())).toContainEqual(
      expect.objectContaining({ kind: 'outpost', x: outpost.x, y: outpost.y }),
    );
    expect(found.line.earned, 'the line went on earning').toBeGreaterThan(left.line.earned);
    await travelTo(open, 'Undertow', 2);
  }
});
