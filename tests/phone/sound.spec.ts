import { bundle } from '../../scripts/bundle';
import { expect, test } from './phone';

test('every sound can be heard and ends, all at once do not clip, and pan and thrust are obeyed', async ({ page }) => {
  await page.addScriptTag({ content: await bundle('tests/phone/sound.page.ts') });
  const names = await page.evaluate(() =>
    Object.entries(TABLES).flatMap(([table, sounds]) => Object.keys(sounds).map((one) => [table, one])),
  );
  for (const name of names) {
    const { left, tail } = await page.evaluate(
      ([table, one]) => peaks((mixer) => mixer.play(TABLES[table][one])),
      name,
    );
    expect([left > 0.02, left < 1, tail < 0.001], `${name.join(' ')} peaks at ${left}`).toEqual([true, true, true]);
  }
  const all = await page.evaluate(() =>
    peaks((mixer) => Object.values(window.SOUNDS).forEach((sound) => mixer.play(sound))),
  );
  expect(Math.max(all.left, all.right)).toBeLessThan(1);
  const panned = await page.evaluate(() => peaks((mixer) => mixer.play(window.SOUNDS.explosion, { pan: 0.8 })));
  expect(panned.right / panned.left).toBeGreaterThan(3);
  const engine = (thrust) =>
    page.evaluate(async (level) => (await peaks((mixer) => mixer.setThrust(level))).tail, thrust);
  expect(await engine(0)).toBe(0);
  expect(await engine(2.5)).toBeGreaterThan((await engine(1)) * 1.3);
});

test('a fight makes sound once the screen has been touched, and none with the sound off', async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.voices = 0;
    const { stop } = Object.getOwnPropertyDescriptors(AudioScheduledSourceNode.prototype);
    AudioScheduledSourceNode.prototype.stop = function (when) {
      window.voices++;
      stop.value.call(this, when);
    };
  });
  await phone.open();
  await phone.tap('Arcade');
  await expect(phone.button('Pulse')).toBeVisible();
  const voicesInAFight = () =>
    page.evaluate(async () => ((window.voices = 0), await probe.run(300, { bot: true }), window.voices));
  await expect.poll(voicesInAFight).toBeGreaterThan(0);
  await page.keyboard.press('m');
  expect(await voicesInAFight()).toBe(0);
});
