// The settings that fit the game to its player.

import { BASE_RULES } from '@/space/content/base-rules';
import { addRaider } from '@/space/sim/spawn';
import { expect, IDLE, test } from './phone';

async function switchOver(phone, name) {
  await phone.page.evaluate(() => probe.show('settings'));
  await phone.tap(name);
}

/** The lengths of the vibrations in some seconds of the expert's play. */
function buzzesIn(page, game, seconds) {
  return page.evaluate(
    async ([name, count]) => {
      const felt = [];
      navigator.vibrate = (milliseconds) => felt.push(milliseconds);
      await probe.start(name);
      for (let second = 0; second < count; second += 5) {
        const later = performance.now() + 5000;
        performance.now = () => later;
        await probe.run(300, { bot: true });
      }
      return felt;
    },
    [game, seconds],
  );
}

test.use({ serviceWorkers: 'block' });

test('each setting changes the game', async ({ phone, page }) => {
  const { fingers } = phone;
  await phone.open();

  await test.step('the ship flies to a held finger and eases off near it, and a tap still aims', async () => {
    await switchOver(phone, 'Fly to finger');
    let raider;
    await phone.flyFrom(({ flight }) => {
      flight.rocks = [];
      raider = addRaider({ state: flight, rules: BASE_RULES }, 'tank', { x: -200, y: 150 });
    });
    await expect(page.locator('.stick')).toHaveText('Hold to fly');
    await fingers.down(1, await page.evaluate((at) => probe.toScreen(at), raider));
    await phone.run(4);
    await fingers.up(1);
    await phone.run(1);
    expect(await phone.lastCommand()).toEqual({ ...IDLE, aim: raider.id });
    expect((await phone.status()).player).toMatchObject({ x: 0, y: 0 });
    await fingers.down(1, { x: 370, y: 422 });
    await phone.run(12);
    expect(await phone.lastCommand()).toMatchObject({ x: 31, y: 0 });
    const pushAt = async (metres) => {
      const { x, y } = (await phone.status()).player;
      await fingers.move(1, await page.evaluate((at) => probe.toScreen(at), { x, y: y - metres }));
      await phone.run(1);
      return -(await phone.lastCommand()).y;
    };
    expect(await pushAt(85)).toBeCloseTo(15.5, -0.5);
    expect(await pushAt(10)).toBeCloseTo(0);
    expect(await pushAt(200)).toBe(31);
    await fingers.cancel();
    await phone.run(1);
    expect(await phone.lastCommand()).toEqual(IDLE);
    await phone.tap('Pause');
    await phone.tap('Controls');
    await expect(page.locator('.keys')).toContainText('Hold where to go');
  });

  await test.step('hits and kills are felt, unless that is switched off', async () => {
    for (const game of ['arcade', 'attackers', 'breaker', 'towers'])
      expect(await buzzesIn(page, game, 40), game).toContain(12);
    await page.evaluate(async () => {
      window.felt = [];
      navigator.vibrate = (milliseconds) => window.felt.push(milliseconds);
      const later = performance.now() + 5000;
      performance.now = () => later;
      await probe.start('arcade');
      await probe.run(1200);
    });
    expect(await page.evaluate(() => window.felt)).toContain(45);
    await switchOver(phone, 'Vibration');
    for (const game of ['arcade', 'attackers', 'breaker', 'towers'])
      expect(await buzzesIn(page, game, 40), game).toEqual([]);
  });

  await test.step('less motion stills the camera and the page', async () => {
    const motion = () =>
      page.evaluate(async () => {
        await probe.start('attackers');
        const places = new Set();
        for (let step = 0; step < 300; step++) {
          void probe.run(6);
          places.add(probe.toScreen({ x: 0, y: 0 }).x);
        }
        await probe.show('loading');
        return { shakes: places.size > 1, animates: document.querySelector('.loading').getAnimations().length > 0 };
      });
    expect(await motion()).toEqual({ shakes: true, animates: true });
    await switchOver(phone, 'Less motion');
    expect(await motion()).toEqual({ shakes: false, animates: false });
  });

  await test.step('saving the battery halves the frames, and not the ticks', async () => {
    await switchOver(phone, 'Save battery');
    const second = await page.evaluate(async () => {
      await probe.start('attackers');
      let next;
      window.requestAnimationFrame = (callback) => ((next = callback), 1);
      probe.hold(false);
      const ticks = new Set();
      for (let frame = 0; frame <= 60; frame++) {
        next((frame * 1000) / 60);
        ticks.add(probe.status().tick);
      }
      return { frames: ticks.size - 1, ticks: Math.max(...ticks) - Math.min(...ticks) };
    });
    expect(second).toEqual({ frames: 30, ticks: expect.closeTo(60, -0.5) });
  });

  await test.step('the left hand moves the edge markers’ clearing with the buttons', async () => {
    const margins = async () => {
      await page.evaluate(() => probe.show('crowded'));
      return page
        .locator('#clearing')
        .evaluate(({ offsetLeft, offsetWidth }) => [offsetLeft, innerWidth - offsetLeft - offsetWidth]);
    };
    await phone.open();
    const [left, right] = await margins();
    expect(right).toBeGreaterThan(left);
    await switchOver(phone, 'Left-handed');
    expect(await margins()).toEqual([right, left]);
  });
});
